//! A course's download. Each line of the input is a file: its path, and after a `|` what it holds.
#![no_main]

use std::fs;
use std::path::{Component, Path};

use masmorra_classroom::Class;
use masmorra_fuzz::assert_printable;

const MAX_FILES: usize = 8;

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let folder = tempfile::tempdir().unwrap();
    for line in String::from_utf8_lossy(bytes).lines().take(MAX_FILES) {
        let (name, text) = line.split_once('|').unwrap_or((line, "def act(view): pass"));
        if !name.is_empty() && Path::new(name).components().all(|part| matches!(part, Component::Normal(_))) {
            let path = folder.path().join(name);
            // The system refuses some names, such as one that is too long.
            fs::create_dir_all(path.parent().unwrap()).ok();
            fs::write(&path, text.replace('|', "\n")).ok();
        }
    }
    match Class::read(folder.path(), &[], &|| false) {
        Ok(class) => assert!((1..=MAX_FILES).contains(&class.size())),
        Err(error) => assert_printable(&error.to_string()),
    }
});
