//! A private Xvfb, which lets in only those who have its key.

use std::path::Path;
use std::process::Command;
use std::sync::Mutex;
use std::thread;
use std::time::{Duration, Instant};

use masmorra_core::text::printable;
use masmorra_process::{CapturedChild, OutputDevice, Rights, io_cause};

use super::access::{Access, Cookie, socket_path};
use crate::error::{GradeError, Result, Tool};

const SCREEN: &str = "1920x1080x24";
const START_TIMEOUT: Duration = Duration::from_secs(20);
const POLL_INTERVAL: Duration = Duration::from_millis(10);
/// Left to itself Xvfb takes the lowest free number, which a desktop may be about to use.
const LOWEST_NUMBER: u16 = 100;
/// Past this Xvfb refuses a game's next image. It is more than a confined game can hold, so that one which loads an
/// image for each frame meets its own bound first.
const MAX_KIBIBYTES: u32 = 2 << 20;

pub(super) struct Xvfb {
    /// Held only to be dropped. The mutex lets threads share the display.
    _process: Mutex<CapturedChild>,
}

impl Xvfb {
    pub(super) fn start(folder: &Path) -> Result<(Self, Access)> {
        Tool::Xvfb.require()?;
        let cookie = Cookie { protocol: b"MIT-MAGIC-COOKIE-1".to_vec(), data: random::<16>()?.to_vec() };
        let access = Access::new(free_number()?, cookie, folder)?;

        let mut command = Command::new("/bin/sh");
        command.args(["-c", &format!("ulimit -d {MAX_KIBIBYTES}; exec \"$@\""), "sh", Tool::Xvfb.as_ref()]);
        command.arg(format!(":{}", access.number())).args(["-screen", "0", SCREEN, "-nolisten", "tcp"]);
        command.arg("-auth").arg(access.authority_path());
        // It prints its number when it is ready, and then makes no lock file.
        command.args(["-displayfd", "1", "-terminate"]);
        // A game that draws without a pause would otherwise keep each of our requests waiting for 15 ms.
        command.args(["-schedInterval", "1", "-schedMax", "1"]);
        // The stacks of Mesa's threads, one or two for each processor, would count against its memory.
        command.env("LP_NUM_THREADS", "0");
        let mut process = CapturedChild::spawn(command, &Rights::User, OutputDevice::Pipe, |_| false)
            .map_err(|error| GradeError::Display(io_cause(&error)))?;
        wait_until_ready(&mut process, access.number())?;
        Ok((Self { _process: Mutex::new(process) }, access))
    }
}

fn random<const LENGTH: usize>() -> Result<[u8; LENGTH]> {
    let mut bytes = [0; LENGTH];
    getrandom::fill(&mut bytes).map_err(|error| GradeError::Display(error.to_string()))?;
    Ok(bytes)
}

/// Starts at random, so that two grades at once do not choose the same.
fn free_number() -> Result<u16> {
    let first = LOWEST_NUMBER + u16::from_ne_bytes(random()?) % 50_000;
    let free = (first..=u16::MAX).find(|&number| !Path::new(&socket_path(number)).exists());
    free.ok_or_else(|| GradeError::Display("no display number is free".to_owned()))
}

fn wait_until_ready(process: &mut CapturedChild, number: u16) -> Result<()> {
    let deadline = Instant::now() + START_TIMEOUT;
    let mut printed = String::new();
    loop {
        let exit = process.exit().map_err(GradeError::Watch)?;
        printed += &process.take_recent_output();
        if let Some(exit) = exit {
            let words: Vec<_> = printed.split_whitespace().collect();
            return Err(GradeError::Display(format!("Xvfb {exit}: {}", printable(&words.join(" ")))));
        }
        if printed.lines().any(|line| line == number.to_string()) {
            return Ok(());
        }
        if Instant::now() >= deadline {
            return Err(GradeError::Display(format!("Xvfb was not ready after {START_TIMEOUT:?}")));
        }
        thread::sleep(POLL_INTERVAL);
    }
}
