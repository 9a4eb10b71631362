//! One way to start the program, and the shell command that repeats it.

use std::ffi::{OsStr, OsString};
use std::path::Path;

use masmorra_core::text::printable;
use masmorra_solong::Content;

use crate::test_map::TestMap;

/// The longest map that a report spells out.
pub const MAX_PRINTED_MAP_BYTES: usize = 2000;

/// The maps to give the program, and what to run it in.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Invocation {
    pub(crate) maps: Vec<TestMap>,
    pub(crate) wrapper: Option<Wrapper>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Wrapper {
    EmptyEnvironment,
    Valgrind,
}

impl Invocation {
    pub(crate) fn on(map: TestMap) -> Self {
        Self::with_maps(vec![map])
    }

    pub(crate) fn with_maps(maps: Vec<TestMap>) -> Self {
        Self { maps, wrapper: None }
    }

    pub(crate) fn wrapped_in(self, wrapper: Wrapper) -> Self {
        Self { wrapper: Some(wrapper), ..self }
    }

    /// A printable line for a POSIX shell. It takes the maps from `maps_folder`, or else writes them itself.
    pub fn to_shell(&self, command: &[OsString], maps_folder: Option<&Path>) -> String {
        let mut words = Vec::new();
        match self.wrapper {
            Some(Wrapper::EmptyEnvironment) => words.push("env -i".to_owned()),
            Some(Wrapper::Valgrind) => words.push("valgrind --leak-check=full".to_owned()),
            None => {}
        }
        words.extend(command.iter().map(|word| quote(word)));

        let mut steps = Vec::new();
        let mut comment = "";
        for map in &self.maps {
            let path = match maps_folder {
                Some(folder) => quote(folder.join(&map.path).as_os_str()),
                None if is_too_long(&map.content) => {
                    comment = "  # the map is too long to print; `--out DIR` keeps it";
                    format!("DIR/maps/{}", map.path)
                }
                None => {
                    let path = format!("/tmp/masmorra-{}", map.name());
                    if map.is_forbidden() {
                        steps.push(format!("rm -f {path}"));
                    }
                    steps.extend(command_to_write(&map.content, &path));
                    path
                }
            };
            if map.is_forbidden() {
                steps.push(format!("chmod 000 {path}"));
            }
            words.push(path);
        }
        steps.dedup();
        steps.push(words.join(" "));
        steps.join(" && ") + comment
    }
}

fn is_too_long(content: &Content) -> bool {
    matches!(content, Content::File(text) if text.len() > MAX_PRINTED_MAP_BYTES)
}

fn command_to_write(content: &Content, path: &str) -> Option<String> {
    match content {
        Content::File(text) => Some(format!("printf '{}' > {path}", text.escape_default())),
        Content::Folder => Some(format!("mkdir -p {path}")),
        Content::Nothing => None,
    }
}

pub(crate) fn quote(word: &OsStr) -> String {
    let word = printable(&word.to_string_lossy());
    shlex::try_quote(&word).expect("a printable word has no NUL").into_owned()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::test_map::FileForm;

    #[test]
    fn the_command_for_an_unreadable_map_makes_it_so() {
        let invocation = Invocation::on(TestMap::forbidden(FileForm::USUAL));
        for folder in [None, Some(Path::new("maps"))] {
            let line = invocation.to_shell(&["./so_long".into()], folder);
            let (setup, path) = line.split_once(" && ./so_long ").unwrap();
            assert!(setup.ends_with(&format!("chmod 000 {path}")), "{line}");
        }
    }
}
