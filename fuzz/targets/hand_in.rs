//! A student's file: an archive, a notebook or source code. The first byte chooses its name.
#![no_main]

use masmorra_fuzz::assert_printable;
use masmorra_submission::Submission;

const NAMES: [&str; 8] = ["a.zip", "a.ipynb", "a.py", "a.java", "a.cpp", "a.pl", "a.rs", "a"];

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let Some((&choice, bytes)) = bytes.split_first() else { return };
    let name = NAMES[usize::from(choice) % NAMES.len()];
    let folder = tempfile::tempdir().unwrap();
    std::fs::write(folder.path().join(name), bytes).unwrap();
    match Submission::find(folder.path(), &|| false) {
        Ok(submission) => {
            assert!(
                submission.main_file().starts_with(name)
                    && submission.main_file().iter().all(|part| part != "..")
            );
            submission.doubts().iter().for_each(|doubt| assert_printable(doubt));
        }
        Err(error) => assert_printable(&error.to_string()),
    }
});
