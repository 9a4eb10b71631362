//! Marking a class of Python submissions.

use std::fs;

use anyhow::{Result, ensure};

use super::common::{measure, median};

const STUDENTS: usize = 30;

pub(super) fn run() -> Result<()> {
    let folder = tempfile::tempdir()?;
    for student in 1..=STUDENTS {
        let submission = folder.path().join(format!("class/{student}"));
        fs::create_dir_all(&submission)?;
        fs::write(submission.join("MyAI.py"), include_str!("MyAI.py"))?;
    }
    for worlds in ["--rules classic --size 4", "--rules uci --size 7"] {
        let mark = || {
            let args = format!("wumpus mark class {worlds} --count 1000 --seed 1 --out pages --json");
            let (marks, time, _) = measure(&args, folder.path(), 0)?;
            ensure!(marks.matches("\"failed\":0,").count() == STUDENTS, "some games failed:\n{marks}");
            Ok(time)
        };
        println!("  {worlds:26}{:5.1} s", median(3, mark)?.as_secs_f64());
    }
    Ok(())
}
