//! The calls that a build really made to its compilers.

use std::collections::HashSet;
use std::fs;
use std::path::{Path, PathBuf};

use super::sources::{Sources, normalized};
use super::workspace::Workspace;

/// Options after which a compiler makes no code.
const ONLY_READING: [&str; 4] = ["-E", "-M", "-MM", "-fsyntax-only"];
/// Options that decide what code a source holds. Each takes a value, joined to it or as the next word.
const PREPROCESSOR_OPTIONS: [&str; 8] =
    ["-I", "-D", "-U", "-include", "-isystem", "-iquote", "-idirafter", "-std="];

pub(super) struct CompilerCall {
    pub(super) compiler: String,
    pub(super) folder: PathBuf,
    pub(super) arguments: Vec<String>,
    /// The student's sources that it compiles, by their paths from the project's folder.
    pub(super) own_sources: Vec<PathBuf>,
}

impl CompilerCall {
    /// All so far that make code, in order.
    pub(super) fn all(workspace: &Workspace, sources: &Sources) -> Vec<Self> {
        let own: HashSet<_> = sources.own_code().collect();
        let mut calls = Self::parse_all(&String::from_utf8_lossy(&workspace.noted_calls()));
        calls.retain(|call| !ONLY_READING.iter().any(|option| call.has(option)));
        for call in &mut calls {
            let inputs = call.inputs(".c").filter_map(|input| fs::canonicalize(input).ok());
            let in_project =
                inputs.filter_map(|input| Some(input.strip_prefix(workspace.copy()).ok()?.to_owned()));
            call.own_sources = in_project.filter(|source| own.contains(source.as_path())).collect();
        }
        calls
    }

    /// The calls as `compiler.sh` notes them, with their own sources yet to be found.
    pub(super) fn parse_all(noted: &str) -> Vec<Self> {
        let mut words = noted.split('\0').map(str::to_owned);
        let mut calls = Vec::new();
        while let Some(count) = words.next().and_then(|count| count.parse().ok())
            && let Some(folder) = words.next()
            && let Some(compiler) = words.next()
        {
            let arguments = words.by_ref().take(count).collect();
            calls.push(Self { compiler, folder: folder.into(), arguments, own_sources: Vec::new() });
        }
        calls
    }

    pub(super) fn has(&self, option: &str) -> bool {
        self.arguments.iter().any(|argument| argument == option)
    }

    pub(super) fn is_link(&self) -> bool {
        !self.has("-c") && !self.has("-S")
    }

    /// The files with this ending among its arguments, by their full paths.
    pub(super) fn inputs(&self, ending: &str) -> impl Iterator<Item = PathBuf> {
        let files =
            self.arguments.iter().filter(move |word| word.ends_with(ending) && !word.starts_with('-'));
        files.map(|file| normalized(&self.folder.join(file)))
    }

    /// The full path of the file that it makes from `source`.
    pub(super) fn output_of(&self, source: &Path) -> PathBuf {
        let named = self.arguments.iter().skip_while(|argument| *argument != "-o").nth(1);
        let default = if self.is_link() { "a.out".into() } else { source.with_extension("o") };
        let name = named.map_or(default.file_name().unwrap_or_default(), |name| name.as_ref());
        normalized(&self.folder.join(name))
    }

    /// The arguments that another call needs in order to read the same code.
    pub(super) fn preprocessor_arguments(&self) -> Vec<&str> {
        let mut kept = Vec::new();
        let mut arguments = self.arguments.iter().map(String::as_str);
        while let Some(argument) = arguments.next() {
            if PREPROCESSOR_OPTIONS.iter().any(|option| argument.starts_with(option)) {
                kept.push(argument);
            }
            if PREPROCESSOR_OPTIONS.contains(&argument) {
                kept.extend(arguments.next());
            }
        }
        kept
    }
}
