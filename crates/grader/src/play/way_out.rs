//! The ways to end a game, and the checks `escape` and `close`.

use std::time::Duration;

use masmorra_process::Exit;

use super::course;
use super::footage::Footage;
use super::player::{self, ESCAPE, KeySet, Pace};
use crate::attempt::Attempt;
use crate::error::Result;
use crate::harness::Harness;
use crate::invocation::Invocation;
use crate::sheet::{Check, Evidence, Row};

/// How long a game that is won has to exit, before it is taken to wait for a key.
const WAIT_AFTER_WIN: Duration = Duration::from_secs(2);

#[derive(Clone, Copy)]
pub(crate) enum WayOut {
    Escape,
    Close,
    Win(KeySet),
}

/// What came of taking a way out.
pub(crate) enum Departure {
    /// There was no game to leave.
    NotStarted,
    Stayed,
    Left(Exit),
}

impl WayOut {
    pub(crate) fn name(self) -> &'static str {
        match self {
            Self::Escape => "ESC",
            Self::Close => "the close button",
            Self::Win(_) => "a win",
        }
    }

    /// Tells a person how to take it.
    pub(crate) fn instruction(self) -> String {
        match self {
            Self::Escape => "press ESC".to_owned(),
            Self::Close => "click the window's close button".to_owned(),
            Self::Win(keys) => keys.instruction(course::route().iter().map(|stroke| stroke.dir)),
        }
    }

    /// Waits for the game, leaves it, and waits for it to exit, for `timeout` each time.
    pub(crate) fn take(self, attempt: &mut Attempt, timeout: Duration) -> Result<Departure> {
        player::wait_until_ready(attempt, timeout)?;
        let (Some(window), None) = (attempt.display().focus_game()?, attempt.exit()?) else {
            return Ok(Departure::NotStarted);
        };
        match self {
            Self::Escape => {
                player::tap(attempt, ESCAPE, Pace::CAREFUL)?;
            }
            Self::Close => attempt.display().close(window)?,
            Self::Win(keys) => {
                for stroke in course::route() {
                    player::tap(attempt, keys.keysym(stroke.dir), Pace::CAREFUL)?;
                }
                if attempt.wait_for_exit(WAIT_AFTER_WIN)?.is_none() {
                    player::tap(attempt, ESCAPE, Pace::CAREFUL)?;
                }
            }
        }
        Ok(attempt.wait_for_exit(timeout)?.map_or(Departure::Stayed, Departure::Left))
    }
}

pub(super) fn check_escape(harness: &Harness, clean: &Footage) -> Result<Row> {
    let if_stayed = if clean.hears_keys() {
        Row::fail(Check::Escape, "it keeps running after ESC")
    } else {
        Row::unknown(Check::Escape, "it kept running after ESC, but no sign showed that it hears any key")
    };
    check(harness, WayOut::Escape, if_stayed)
}

pub(super) fn check_close(harness: &Harness) -> Result<Row> {
    check(
        harness,
        WayOut::Close,
        Row::fail(Check::Close, "it keeps running after a click on the close button"),
    )
}

fn check(harness: &Harness, way: WayOut, if_stayed: Row) -> Result<Row> {
    let check = if_stayed.check;
    let invocation = Invocation::on(harness.plain_map());
    let mut attempt = harness.start(&invocation)?;
    let row = match way.take(&mut attempt, harness.patience())? {
        Departure::NotStarted => Row::unknown(check, super::NO_GAME_THIS_TIME),
        Departure::Stayed => if_stayed,
        Departure::Left(exit) if exit.is_crash() => {
            Row::fail(check, format!("it {exit} after {}", way.name()))
        }
        Departure::Left(_) => Row::pass(check, format!("it exits on {}", way.name())),
    };
    Ok(row.with_evidence(Evidence::new(invocation, attempt.finish()?.lines).then(way.instruction())))
}
