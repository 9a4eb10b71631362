//! What comes of students' work: a game's output, valgrind's report on it, and the names and receipts in a course's
//! download.
#![no_main]

use masmorra_submission::{ExportedName, Receipt};

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let text = String::from_utf8_lossy(bytes);
    masmorra_grader::read_as_output(&text);
    for name in ExportedName::readings(&text) {
        assert!(!name.student.is_empty() && text.ends_with(&name.file));
        assert!(name.original_file().len() <= name.file.len());
    }
    assert!(Receipt::parse(&text).original_file("a").is_none_or(|name| !name.contains('/')));
});
