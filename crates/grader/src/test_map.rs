//! The maps that a program is given, in the form that it reads.

use std::path::Path;
use std::{fs, io};

use masmorra_solong::{Code, Content, Sample};

/// A valid map that raises no point on which graders differ. Its route turns in all four directions, and
/// never passes the door.
pub(crate) const PLAIN: &str = "\
11111111
1C000001
10111C01
10P110E1
11111111
";

/// A path to give to the program.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct TestMap {
    /// `valid/NAME` or `invalid/CODE/NAME`.
    pub path: String,
    /// The one rule that it breaks, if any.
    pub fault: Option<Code>,
    /// What is at the path.
    pub content: Content,
}

impl TestMap {
    pub(crate) fn valid(stem: &str, text: &str, form: FileForm) -> Self {
        Self { path: format!("valid/{stem}.ber"), fault: None, content: Content::File(form.apply(text)) }
    }

    pub(crate) fn plain(form: FileForm) -> Self {
        let endings = if form.has_crlf { "-crlf" } else { "" };
        let last_line = if form.has_final_newline { "" } else { "-no-final-newline" };
        Self::valid(&format!("plain{endings}{last_line}"), PLAIN, form)
    }

    pub(crate) fn from_sample(sample: Sample, form: FileForm) -> Self {
        let content = match sample.content {
            Content::File(text) => Content::File(form.apply(&text)),
            other => other,
        };
        Self { path: sample.path, fault: sample.fault, content }
    }

    /// The last part of the path.
    pub fn name(&self) -> &str {
        self.path.rsplit('/').next().unwrap_or_default()
    }

    pub(crate) fn write_under(&self, folder: &Path) -> io::Result<()> {
        let path = folder.join(&self.path);
        fs::create_dir_all(path.parent().unwrap_or(folder))?;
        match &self.content {
            Content::File(text) => fs::write(path, text),
            Content::Folder => fs::create_dir_all(path),
            Content::Nothing => Ok(()),
        }
    }
}

/// How a map's lines end, on which the assignment is silent.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct FileForm {
    pub(crate) has_crlf: bool,
    pub(crate) has_final_newline: bool,
}

impl FileForm {
    /// As most editors save a file.
    pub(crate) const USUAL: Self = Self { has_crlf: false, has_final_newline: true };

    /// The likeliest first.
    pub(crate) const UNUSUAL: [Self; 3] = [
        Self { has_crlf: false, has_final_newline: false },
        Self { has_crlf: true, has_final_newline: true },
        Self { has_crlf: true, has_final_newline: false },
    ];

    /// Rewrites a text that is in the usual form.
    fn apply(self, text: &str) -> String {
        let text = if self.has_final_newline { text } else { text.strip_suffix('\n').unwrap_or(text) };
        text.replace('\n', if self.has_crlf { "\r\n" } else { "\n" })
    }
}

#[cfg(test)]
mod tests {
    use masmorra_solong::{Level, samples};

    use super::*;

    #[test]
    fn no_form_makes_a_valid_map_invalid_or_loses_a_blank_line() {
        for form in FileForm::UNUSUAL {
            for sample in samples() {
                let map = TestMap::from_sample(sample, form);
                let Content::File(text) = &map.content else { continue };
                match map.fault {
                    None => assert!(text.parse::<Level>().is_ok(), "{map:?}"),
                    Some(Code::BlankLine) => assert!(text.lines().any(str::is_empty), "{map:?}"),
                    Some(_) => {}
                }
            }
        }
    }
}
