//! The real program under Xvfb: the time to its first frame, its memory, and its work while still.

use std::fs;
use std::process::{Child, Command};
use std::thread::sleep;
use std::time::{Duration, Instant};

use anyhow::{Context, Result, ensure};
use x11rb::connection::Connection;
use x11rb::protocol::xproto::{ConnectionExt, ImageFormat};

use super::common::{masmorra, median, millis};
use crate::programs::{Running, xvfb};
use crate::workspace;

/// The scenery of so_long stirs for two seconds after the player last did something.
const SETTLING: Duration = Duration::from_secs(3);
const STILL_FOR: Duration = Duration::from_secs(3);

pub(super) fn run() -> Result<()> {
    let (_xvfb, display) = xvfb()?;
    let (x11, screen) = x11rb::connect(Some(&display))?;

    // The root is black and no frame of ours is, so one pixel tells whether a frame has reached the screen.
    let wait_until_lit = |lit: bool| -> Result<()> {
        let start = Instant::now();
        while (x11
            .get_image(ImageFormat::Z_PIXMAP, x11.setup().roots[screen].root, 600, 400, 1, 1, !0)?
            .reply()?
            .data[..3]
            != [0; 3])
            != lit
        {
            ensure!(start.elapsed().as_secs() < 10, "the window did not change");
            sleep(Duration::from_micros(500));
        }
        Ok(())
    };
    let launch = |args: &str| -> Result<(Running, Duration)> {
        wait_until_lit(false)?;
        let start = Instant::now();
        let game = Running(
            Command::new(masmorra()?)
                .args(args.split_whitespace())
                .env("DISPLAY", &display)
                .env("MASMORRA_HOME", workspace::root().join("target/bench-home"))
                .env_remove("WAYLAND_DISPLAY")
                .spawn()?,
        );
        wait_until_lit(true)?;
        Ok((game, start.elapsed()))
    };

    for args in ["", "solong play --level 12 --turn-based", "ghosts play --names A B", "wumpus play --fixed"]
    {
        let first_frame = median(11, || Ok(launch(args)?.1))?;
        let (game, _) = launch(args)?;
        sleep(SETTLING);
        let before = processor_time(&game.0)?;
        sleep(STILL_FOR);
        let still = processor_time(&game.0)? - before;
        let memory = peak_megabytes(&game.0)?;
        println!(
            "  masmorra {args:36} first frame {:3.0} ms, {memory:4.1} MB, {:.2} ms of work in {STILL_FOR:?}",
            millis(first_frame),
            millis(still)
        );
    }
    Ok(())
}

fn processor_time(process: &Child) -> Result<Duration> {
    let mut nanos = 0;
    for thread in fs::read_dir(format!("/proc/{}/task", process.id()))? {
        nanos += fs::read_to_string(thread?.path().join("schedstat"))?
            .split(' ')
            .next()
            .context("no time")?
            .parse::<u64>()?;
    }
    Ok(Duration::from_nanos(nanos))
}

fn peak_megabytes(process: &Child) -> Result<f64> {
    let status = fs::read_to_string(format!("/proc/{}/status", process.id()))?;
    let kibibytes =
        status.split("VmHWM:").nth(1).and_then(|rest| rest.split_whitespace().next()).context("no VmHWM")?;
    Ok(kibibytes.parse::<f64>()? * 1024.0 / 1e6)
}
