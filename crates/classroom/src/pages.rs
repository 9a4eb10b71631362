//! The pages of a marked class, each with its file's name.

use std::collections::BTreeSet;

use masmorra_core::text::is_unprintable;
use masmorra_scene::Language;

use crate::index_page;
use crate::ranking::Ranking;
use crate::student_page;
use crate::words::Words;

/// The name of the teacher's page.
pub const INDEX_FILE: &str = "index.html";
/// Leaves room for a number and the extension within the 255 bytes that file systems allow.
const MAX_STEM_BYTES: usize = 200;

/// A page for each student, and one for the teacher.
pub struct Pages<'a> {
    ranking: &'a Ranking<'a>,
    words: Words,
    site: Option<&'a str>,
    /// Each student's file name, in the order of the ranking.
    names: Vec<String>,
}

impl<'a> Pages<'a> {
    /// `site` is the address of the browser version, if the replays are to link to it.
    pub fn new(ranking: &'a Ranking, language: Language, site: Option<&'a str>) -> Self {
        Self { ranking, words: Words::new(language), site, names: file_names(ranking) }
    }

    /// Each student's file name and page.
    pub fn students(&self) -> impl Iterator<Item = (&str, String)> {
        let pages = self
            .ranking
            .students()
            .map(|mark| student_page::render(mark, self.ranking, &self.words, self.site));
        self.names.iter().map(String::as_str).zip(pages)
    }

    /// The teacher's page, which links to the students' and to the CSV file beside it.
    pub fn index(&self) -> String {
        index_page::render(self.ranking, &self.names, &self.words)
    }

    /// Whether one of the pages has this file name.
    pub fn has(&self, name: &str) -> bool {
        name == INDEX_FILE || self.names.iter().any(|own| own == name)
    }
}

/// A file name for each student. It gets a number if it is taken, in any letter case.
fn file_names(ranking: &Ranking) -> Vec<String> {
    let mut taken = BTreeSet::from([INDEX_FILE.to_owned()]);
    let mut names = Vec::new();
    for mark in ranking.students() {
        // An agent's name may be a path or a command, and a leading dot would hide the file.
        let mut stem = mark.report.name.trim_start_matches(['.', '/']).replace(is_unfit_for_file_name, "_");
        while stem.len() > MAX_STEM_BYTES {
            stem.pop();
        }
        let mut name = format!("{stem}.html");
        let mut number = 1;
        while !taken.insert(name.to_lowercase()) {
            number += 1;
            name = format!("{stem}-{number}.html");
        }
        names.push(name);
    }
    names
}

fn is_unfit_for_file_name(letter: char) -> bool {
    is_unprintable(letter) || letter == '/' || (cfg!(windows) && r#"\:*?"<>|"#.contains(letter))
}
