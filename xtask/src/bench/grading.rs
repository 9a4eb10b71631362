//! Grading our own `so_long`.

use std::time::Duration;

use anyhow::Result;

use super::common::{masmorra, measure, median};

pub(super) fn run() -> Result<()> {
    let program = masmorra()?;
    let folder = program.parent().expect("a program is in a folder");
    for groups in ["maps,play", "all"] {
        let grade = || -> Result<Duration> {
            let (_, time, _) = measure(&format!("solong grade --checks {groups} ./so_long"), folder, 0)?;
            Ok(time)
        };
        println!("  {groups:12}{:4.0} s", median(3, grade)?.as_secs_f64());
    }
    Ok(())
}
