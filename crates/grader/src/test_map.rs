//! The maps that a program is given, in the form that it reads.

use std::path::Path;
use std::{fs, io};

use masmorra_core::{Pos, Size};
use masmorra_solong::{Code, Content, Sample};

/// The map that games are played on. A wall ends every step, so no key goes too far, however long it is held. The
/// route turns in all four directions, the door can be reached with a piece left, and a count in the corner covers
/// only walls.
const STAIRS: &str = "\
11111111
11111111
11E01111
111C0111
1111P011
11111C11
11111111
";

/// A more usual map, for a program that refuses the stairs.
const ROOM: &str = "\
11111111
10000C01
10P00001
1C0000E1
11111111
";

const FORBIDDEN_PATH: &str = "invalid/unreadable/no-permission.ber";

/// A path to give to the program.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct TestMap {
    /// `valid/NAME`, `invalid/CODE/NAME` or `disputed/NAME`.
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

    pub(crate) fn room(form: FileForm) -> Self {
        Self::valid("open-room", ROOM, form)
    }

    /// The stairs, with a letter of the program's own walled in where it can do nothing.
    pub(crate) fn stairs_with(letter: char, form: FileForm) -> Self {
        let text = STAIRS.replace("11111C11", &format!("1{letter}111C11"));
        Self::valid(&format!("stairs-with-{}", u32::from(letter)), &text, form)
    }

    pub(crate) fn stairs(form: FileForm) -> Self {
        let endings = if form.has_crlf { "-crlf" } else { "" };
        let last_line = if form.has_final_newline { "" } else { "-no-final-newline" };
        Self::valid(&format!("stairs{endings}{last_line}"), STAIRS, form)
    }

    pub(crate) fn from_sample(sample: Sample, form: FileForm) -> Self {
        let content = match sample.content {
            Content::File(text) => Content::File(form.apply(&text)),
            other => other,
        };
        Self { path: sample.path, fault: sample.fault, content }
    }

    /// A valid map in a file that nobody may read.
    pub(crate) fn forbidden(form: FileForm) -> Self {
        Self { path: FORBIDDEN_PATH.to_owned(), fault: Some(Code::Unreadable), ..Self::room(form) }
    }

    /// Whether its file is to have no permissions.
    pub(crate) fn is_forbidden(&self) -> bool {
        self.path == FORBIDDEN_PATH
    }

    /// A valid map with no wall inside, a piece beside the start, and the door in the far corner.
    pub(crate) fn open(stem: &str, size: Size, form: FileForm) -> Self {
        let letter = |pos: Pos| match (pos.x, pos.y) {
            (x, y) if x == 0 || y == 0 || x == size.width - 1 || y == size.height - 1 => '1',
            (1, 1) => 'P',
            (2, 1) => 'C',
            (x, y) if x == size.width - 2 && y == size.height - 2 => 'E',
            _ => '0',
        };
        let row = |y| (0..size.width).map(move |x| letter(Pos::new(x, y))).chain(['\n']);
        Self::valid(stem, &(0..size.height).flat_map(row).collect::<String>(), form)
    }

    pub(crate) fn text(&self) -> Option<&str> {
        match &self.content {
            Content::File(text) => Some(text),
            Content::Folder | Content::Nothing => None,
        }
    }

    /// The last part of the path.
    pub fn name(&self) -> &str {
        self.path.rsplit('/').next().unwrap_or_default()
    }

    pub(crate) fn write_under(&self, folder: &Path) -> io::Result<()> {
        let path = folder.join(&self.path);
        fs::create_dir_all(path.parent().unwrap_or(folder))?;
        match &self.content {
            Content::File(text) => {
                fs::write(&path, text)?;
                #[cfg(unix)]
                if self.is_forbidden() {
                    fs::set_permissions(&path, std::os::unix::fs::PermissionsExt::from_mode(0o000))?;
                }
                Ok(())
            }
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
