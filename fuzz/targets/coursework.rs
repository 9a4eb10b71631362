//! What comes of students' work: their sources, what make, compilers, norminette, a game and valgrind print, and the
//! names and receipts in a course's download.
#![no_main]

use masmorra_fuzz::assert_printable;
use masmorra_submission::{ExportedName, Receipt};

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let text = String::from_utf8_lossy(bytes);
    masmorra_grader::read_as_output(&text);
    assert_printable(&masmorra_submission::read_as_build(&text).to_string());
    for name in ExportedName::readings(&text) {
        assert!(!name.student.is_empty() && text.ends_with(&name.file));
        assert!(name.original_file().len() <= name.file.len());
    }
    assert!(Receipt::parse(&text).original_file("a").is_none_or(|name| !name.contains('/')));
});
