//! What the benchmarks share: running programs, timing them, and a map to run them on.

use std::path::{Path, PathBuf};
use std::process::Command;
use std::time::{Duration, Instant};

use anyhow::{Context, Result, ensure};

use crate::programs;

/// The number of inputs that a solver is timed on, since one may be lucky.
pub(super) const SEEDS: u64 = 20;

/// Runs a program in a folder, and lets it print.
pub(super) fn call(folder: &Path, program: &str, args: &[&str]) -> Result<()> {
    programs::call(Command::new(program).args(args).current_dir(folder))
}

/// The release build of `masmorra`, which lies beside this program.
pub(super) fn masmorra() -> Result<PathBuf> {
    Ok(std::env::current_exe()?.with_file_name("masmorra"))
}

/// Runs `masmorra` to its end, where it must exit with `status`. Returns what it printed, the time, and its
/// peak resident megabytes.
pub(super) fn measure(args: &str, folder: &Path, status: i32) -> Result<(String, Duration, f64)> {
    let mut command = Command::new("/usr/bin/time");
    command.args(["--format", "%M"]).arg(masmorra()?).args(args.split(' ')).current_dir(folder);
    let start = Instant::now();
    let output = command.output().context("this part needs GNU time")?;
    let time = start.elapsed();
    let errors = String::from_utf8(output.stderr)?;
    ensure!(
        output.status.code() == Some(status),
        "`masmorra {args}` ended with {}:\n{errors}",
        output.status
    );
    let kibibytes: f64 = errors.lines().last().context("no memory figure")?.parse()?;
    Ok((String::from_utf8(output.stdout)?, time, kibibytes * 1024.0 / 1e6))
}

/// The median and the greatest.
pub(super) fn median_and_worst(mut figures: Vec<f64>) -> (f64, f64) {
    figures.sort_by(f64::total_cmp);
    (figures[figures.len() / 2], figures[figures.len() - 1])
}

pub(super) fn median(runs: usize, mut measure: impl FnMut() -> Result<Duration>) -> Result<Duration> {
    let mut times = (0..runs).map(|_| measure()).collect::<Result<Vec<_>>>()?;
    times.sort();
    Ok(times[runs / 2])
}

pub(super) fn timed<T>(work: impl FnOnce() -> T) -> Duration {
    let start = Instant::now();
    std::hint::black_box(work());
    start.elapsed()
}

pub(super) fn millis(time: Duration) -> f64 {
    time.as_secs_f64() * 1e3
}

/// A walled square with the start, a piece and the door in its middle, and `fill` everywhere else.
pub(super) fn square_map(side: usize, fill: impl Fn(usize, usize) -> char) -> String {
    let letter = |x: usize, y: usize| match (x.checked_sub(side / 2), y == side / 2) {
        _ if x.min(y) == 0 || x.max(y) == side - 1 => '1',
        (Some(across @ 0..3), true) => ['P', 'C', 'E'][across],
        _ => fill(x, y),
    };
    (0..side).flat_map(|y| (0..side).map(move |x| letter(x, y)).chain(['\n'])).collect()
}
