//! Tests that no screen can ask for a text that is missing, whether or not any other test shows that screen.
//!
//! An id that is written out is found in the source. One that is built with `format!` is listed, with every value
//! that it can take, in its game's `text_ids.rs`; a `format!` that no list covers fails here.

use std::path::Path;

use masmorra_scene::Language;
use walkdir::WalkDir;

use super::text_ids::ids;
use super::{ALL, ghosts, solong, wumpus};
use crate::Texts;

/// Patterns that look like ids, but name files or texts that need not exist.
const OTHER_PATTERNS: &[&str] = &[
    "{id}-touch",
    "{id}-you",
    "{id}-brief",
    "{about_id}-gesture",
    "daily-{day}",
    "ghosts-computer-{level}",
    "graded-mine-{}-{difficulty}",
];

/// The commands that have no `do-NAME` text, since they have no button or it takes its label from elsewhere.
const UNLABELLED_COMMANDS: &str = "abandon accept-name all-figures brush-1 brush-2 brush-3 brush-4 \
    brush-5 brush-6 erase leave mute next-entry next-name next-player obvious other-field other-side paint-every \
    pen previous-mistake previous-player release-blue release-red release-yellow shoot-ahead to-end";

/// The text of all files in these folders, which are relative to this crate.
fn source(folders: &[&str]) -> String {
    let root = Path::new(env!("CARGO_MANIFEST_DIR"));
    let entries = folders.iter().flat_map(|folder| WalkDir::new(root.join(folder))).map(Result::unwrap);
    let is_code =
        |path: &Path| ["rs", "js", "html"].iter().any(|kind| path.extension() == Some(kind.as_ref()));
    let files = entries.filter(|entry| is_code(entry.path()) && entry.file_name() != "text_checks.rs");
    let texts = files.map(|file| std::fs::read_to_string(file.path()).unwrap());
    let lines = Vec::from_iter(texts).join("\n");
    lines
        .lines()
        .map(str::trim)
        .filter(|line| !line.starts_with("//"))
        .flat_map(str::split_whitespace)
        .collect()
}

/// Each string literal that directly follows `marker`, in a source with no whitespace.
fn literals_after<'a>(marker: &str, source: &'a str) -> Vec<&'a str> {
    let literal = |rest: &'a str| rest.strip_prefix('"')?.split('"').next();
    let found: Vec<_> = source.split(marker).skip(1).filter_map(literal).collect();
    assert!(!found.is_empty(), "no literal follows `{marker}`");
    found
}

fn built_ids() -> Vec<String> {
    let app = source(&["src"]);
    let page = source(&["../web/src", "../web/site"]);
    let games = || ALL.iter().map(|game| game.name);
    let mut commands = literals_after("Command::new(", &app);
    commands.retain(|&name| !UNLABELLED_COMMANDS.split_whitespace().any(|unlabelled| unlabelled == name));
    let page_words =
        ["data-text=", "data-label=", "game.text(", "page_text("].map(|marker| literals_after(marker, &page));
    [
        ids("*-about", games()),
        ids("*-daily", games()),
        ids("*-daily-about", games()),
        ids("*-share", games()),
        ids("*-about", literals_after("MenuEntry::new(", &app)),
        ids("do-*", commands),
        ids("language-*", Language::ALL.iter().map(|language| language.tag()).chain(["system"])),
        ids("page-*", page_words.concat()),
        ids("page-*", ["copy", "copy-message"]),
        ghosts::text_ids::built(),
        solong::text_ids::built(),
        wumpus::text_ids::built(),
    ]
    .concat()
}

/// Whether `format!(pattern)` could give `id`.
fn can_give(pattern: &str, id: &str) -> bool {
    let Some((start, rest)) = pattern.split_once('{') else { return pattern == id };
    let (_, rest) = rest.split_once('}').unwrap();
    id.strip_prefix(start).is_some_and(|id| (1..=id.len()).any(|length| can_give(rest, &id[length..])))
}

#[test]
fn every_id_has_a_text_in_each_language() {
    let app = source(&["src"]);
    let mut ids = built_ids();
    for marker in
        ["say!(texts,", ".texts,", "MenuEntry::new(", "MenuEntry::choice(", "MenuEntry::switch(", ".remark("]
    {
        ids.extend(literals_after(marker, &app).into_iter().map(str::to_owned));
    }
    for &language in Language::ALL {
        let texts = Texts::new(language, ALL.iter().map(|game| game.texts));
        let missing = Vec::from_iter(ids.iter().filter(|id| !texts.has(id)));
        assert!(missing.is_empty(), "{language:?} lacks {missing:?}");
    }
}

#[test]
fn every_id_that_is_built_is_listed() {
    let app = source(&["src"]);
    let ids = built_ids();
    let is_in_id =
        |letter: char| letter.is_ascii_lowercase() || letter.is_ascii_digit() || "-{_}".contains(letter);
    for pattern in literals_after("format!(", &app) {
        if pattern.contains('-') && pattern.chars().all(is_in_id) && !OTHER_PATTERNS.contains(&pattern) {
            assert!(ids.iter().any(|id| can_give(pattern, id)), "add `{pattern}` to a `text_ids.rs`");
        }
    }
}
