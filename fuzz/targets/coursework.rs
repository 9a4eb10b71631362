//! What comes of students' work: a game's output, valgrind's report on it, and the names in Canvas's download.
#![no_main]

use std::path::Path;

use masmorra_submission::ExportedFile;

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let text = String::from_utf8_lossy(bytes);
    masmorra_grader::read_as_output(&text);
    if let Some(file) = ExportedFile::of(Path::new(&*text)) {
        assert!(!file.student.contains('/') && file.student_id.bytes().all(|byte| byte.is_ascii_digit()));
    }
});
