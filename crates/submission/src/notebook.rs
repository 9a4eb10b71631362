//! A Jupyter notebook as the Python files that it stands for.

use std::collections::BTreeMap;
use std::fs;
use std::path::{Path, PathBuf};

use masmorra_core::text;
use masmorra_process::PrivateFolder;
use serde::Deserialize;

use crate::archive::enclosed;
use crate::files::has_extension;
use crate::find_error::UnpackError;
use crate::limits::{MAX_FOLDER_DEPTH, MAX_NOTEBOOK_MEBIBYTES};

/// Code cell `n` begins after line `n` times this, so line 3002 of a traceback is line 2 of the third code cell.
const LINES_PER_CELL: usize = 1000;
const MAX_CELLS: usize = 900;
/// The cell magics whose body runs as ordinary Python.
const PYTHON_MAGICS: [&str; 4] = ["time", "timeit", "capture", "prun"];

#[derive(Deserialize)]
struct Notebook {
    cells: Vec<Cell>,
}

#[derive(Deserialize)]
struct Cell {
    cell_type: String,
    source: Source,
}

#[derive(Deserialize)]
#[serde(untagged)]
enum Source {
    Text(String),
    Lines(Vec<String>),
}

pub(crate) fn is_notebook(file: &Path) -> bool {
    has_extension(file, &["ipynb"])
}

/// A temporary folder with the notebook's code as the file `script`, and the files that its cells write.
pub(crate) fn unpack(notebook: &Path, script: &Path) -> Result<PrivateFolder, UnpackError> {
    if notebook.metadata()?.len() > MAX_NOTEBOOK_MEBIBYTES << 20 {
        return Err(UnpackError::TooLarge(MAX_NOTEBOOK_MEBIBYTES));
    }
    let folder = PrivateFolder::new(&std::env::temp_dir())?;
    for (name, text) in files(&text::decode(&fs::read(notebook)?), script)? {
        if name.iter().count() > MAX_FOLDER_DEPTH {
            return Err(UnpackError::TooDeep);
        }
        let path = folder.path().join(name);
        fs::create_dir_all(path.parent().unwrap_or(folder.path()))?;
        fs::write(path, text)?;
    }
    Ok(folder)
}

fn files(json: &str, script_name: &Path) -> Result<BTreeMap<PathBuf, String>, UnpackError> {
    let notebook: Notebook =
        serde_json::from_str(json).map_err(|error| UnpackError::Damaged(error.to_string()))?;
    let mut files: BTreeMap<PathBuf, String> = BTreeMap::new();
    let mut script = Script::default();
    for (number, cell) in (1..).zip(notebook.cells.into_iter().filter(|cell| cell.cell_type == "code")) {
        if number > MAX_CELLS {
            return Err(UnpackError::Damaged(format!("it has more than {MAX_CELLS} code cells")));
        }
        let source = match cell.source {
            Source::Text(text) => text,
            Source::Lines(lines) => lines.concat(),
        };
        let (first_line, body) = source.trim_start().split_once('\n').unwrap_or((source.trim(), ""));
        match first_line.strip_prefix("%%").map(first_word) {
            Some(("writefile" | "file", arguments)) => write_file(&mut files, arguments, body),
            Some((magic, _)) if !PYTHON_MAGICS.contains(&magic) => {}
            _ => script.add_cell(number, &source),
        }
    }
    // A notebook that writes a file of its own name only tries that file out.
    files.entry(script_name.to_owned()).or_insert_with(|| script.into_text());
    Ok(files)
}

fn first_word(line: &str) -> (&str, &str) {
    let (word, rest) = line.split_once(char::is_whitespace).unwrap_or((line, ""));
    (word, rest.trim())
}

fn write_file(files: &mut BTreeMap<PathBuf, String>, arguments: &str, body: &str) {
    let (is_appended, name) = match first_word(arguments) {
        ("-a" | "--append", name) => (true, name),
        _ => (false, arguments),
    };
    // Colab runs a notebook in `/content`.
    let name = enclosed(name.trim_matches(['"', '\'']).trim_start_matches("/content/"));
    if name.file_name().is_none() {
        return;
    }
    let text = files.entry(name).or_default();
    if !is_appended {
        text.clear();
    }
    text.extend([body, if body.ends_with('\n') { "" } else { "\n" }]);
}

#[derive(Default)]
struct Script {
    /// Any cell may import from `__future__`, but in a file that must come first.
    future_imports: Vec<String>,
    /// The lines after the first.
    lines: Vec<String>,
}

impl Script {
    fn add_cell(&mut self, number: usize, source: &str) {
        self.lines.resize(self.lines.len().max(number * LINES_PER_CELL - 1), String::new());
        let mut is_in_command = false;
        for line in source.lines() {
            let code = line.trim_start();
            if is_in_command {
                is_in_command = line.ends_with('\\');
                self.lines.push(String::new());
            } else if is_command(code) {
                is_in_command = line.ends_with('\\');
                self.lines.push(format!("{}pass", &line[..line.len() - code.len()]));
            } else if line.starts_with("from __future__ import ") {
                self.future_imports.extend(line.split('#').next().map(str::to_owned));
                self.lines.push(String::new());
            } else {
                self.lines.push(line.to_owned());
            }
        }
    }

    fn into_text(self) -> String {
        format!("{}\n{}\n", self.future_imports.join("; "), self.lines.join("\n"))
    }
}

/// Whether the line is for IPython: a magic, a shell command, the assignment of either, or a request for help.
fn is_command(line: &str) -> bool {
    let is_name = |text: &str| text.chars().all(|letter| letter.is_alphanumeric() || "_.".contains(letter));
    let value = match line.split_once('=') {
        Some((target, value)) if is_name(target.trim_end()) => value.trim_start(),
        _ => line,
    };
    let is_magic = value.starts_with('%') && value.trim_start_matches('%').starts_with(char::is_alphabetic);
    let is_shell_command = value.starts_with('!') && !value.starts_with("!=");
    let is_help = line.contains('?') && is_name(line.trim_end().trim_matches('?'));
    is_magic || is_shell_command || is_help || line.starts_with("get_ipython().")
}
