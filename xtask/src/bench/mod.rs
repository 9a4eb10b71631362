//! The figures in docs/benchmarks.md.

mod agents;
mod frames;
mod ghosts;
mod grading;
mod maps;
mod marking;
mod mines;
mod online;
mod python;
mod routes;
mod web;
mod window;

use std::path::{Path, PathBuf};
use std::process::Command;
use std::time::{Duration, Instant};

use anyhow::{Context, Result, ensure};

use crate::parts::{self, Part};
use crate::programs;

/// A solver is timed on so many inputs, since one may be lucky.
const SEEDS: u64 = 20;

const PARTS: &[Part] = &[
    ("frames", frames::run),
    ("window", window::run),
    ("web", web::run),
    ("python", python::run),
    ("check", maps::check),
    ("grade", grading::run),
    ("solve", routes::run),
    ("mines", mines::run),
    ("agents", agents::run),
    ("mark", marking::run),
    ("ghosts", ghosts::run),
    ("online", online::run),
    ("matches", ghosts::matches),
    ("learning", python::learning),
];

pub(crate) fn run(wanted: &[String]) -> Result<()> {
    let parts = parts::chosen(PARTS, wanted)?;
    let built = Command::new(env!("CARGO"))
        .args(["build", "--quiet", "--release"])
        .current_dir(crate::root())
        .status()?;
    ensure!(built.success(), "the build failed");
    for (name, part) in parts {
        println!("\n{name}");
        part()?;
    }
    Ok(())
}

/// Runs a program in a folder, and lets it print.
fn call(folder: &Path, program: &str, args: &[&str]) -> Result<()> {
    programs::call(Command::new(program).args(args).current_dir(folder))
}

/// The release build of `masmorra`, which lies beside this program.
fn masmorra() -> Result<PathBuf> {
    Ok(std::env::current_exe()?.with_file_name("masmorra"))
}

/// Runs `masmorra` to its end, which must be a success. Returns what it printed, the time, and its peak
/// resident megabytes.
fn measure(args: &str, folder: &Path) -> Result<(String, Duration, f64)> {
    measure_with_status(args, folder, 0)
}

fn measure_with_status(args: &str, folder: &Path, status: i32) -> Result<(String, Duration, f64)> {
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
fn median_and_worst(mut figures: Vec<f64>) -> (f64, f64) {
    figures.sort_by(f64::total_cmp);
    (figures[figures.len() / 2], figures[figures.len() - 1])
}

fn median(runs: usize, mut measure: impl FnMut() -> Result<Duration>) -> Result<Duration> {
    let mut times = (0..runs).map(|_| measure()).collect::<Result<Vec<_>>>()?;
    times.sort();
    Ok(times[runs / 2])
}

fn timed<T>(work: impl FnOnce() -> T) -> Duration {
    let start = Instant::now();
    std::hint::black_box(work());
    start.elapsed()
}

fn millis(time: Duration) -> f64 {
    time.as_secs_f64() * 1e3
}

/// A walled square with the start, a piece and the door in its middle, and `fill` everywhere else.
fn square_map(side: usize, fill: impl Fn(usize, usize) -> char) -> String {
    let letter = |x: usize, y: usize| match (x.checked_sub(side / 2), y == side / 2) {
        _ if x.min(y) == 0 || x.max(y) == side - 1 => '1',
        (Some(across @ 0..3), true) => ['P', 'C', 'E'][across],
        _ => fill(x, y),
    };
    (0..side).flat_map(|y| (0..side).map(move |x| letter(x, y)).chain(['\n'])).collect()
}
