//! Pressing keys in a running game, and noting what follows each.

use std::time::Duration;

use masmorra_core::Dir;
use masmorra_process::Exit;
use x11rb::protocol::xproto::Keysym;

use crate::attempt::Attempt;
use crate::display::Picture;
use crate::error::Result;

pub(super) const ESCAPE: Keysym = 0xff1b;
const SETTLE_INTERVAL: Duration = Duration::from_millis(100);
/// An animated picture never settles.
const MAX_SETTLE_INTERVALS: usize = 5;

/// The keys that the assignment allows for steering.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum KeySet {
    Wasd,
    Arrows,
    Zqsd,
}

impl KeySet {
    pub(super) fn keysym(self, dir: Dir) -> Keysym {
        let keysyms = match self {
            Self::Wasd => b"wdsa".map(Keysym::from),
            Self::Arrows => [0xff52, 0xff53, 0xff54, 0xff51],
            Self::Zqsd => b"zdsq".map(Keysym::from),
        };
        keysyms[dir as usize]
    }

    /// Tells a person which keys to press.
    pub(super) fn instruction(self, dirs: impl IntoIterator<Item = Dir>) -> String {
        let names = match self {
            Self::Wasd => ["w", "d", "s", "a"],
            Self::Arrows => ["Up", "Right", "Down", "Left"],
            Self::Zqsd => ["z", "d", "s", "q"],
        };
        let keys: Vec<_> = dirs.into_iter().map(|dir| names[dir as usize]).collect();
        format!("press {}", keys.join(" "))
    }
}

#[derive(Clone, Copy)]
pub(super) struct Pace {
    hold: Duration,
    /// How long to wait for the count to be printed.
    for_output: Duration,
    gap: Duration,
}

impl Pace {
    /// Keys are not held, since some games step on every frame for as long as one is down. Others drop
    /// keys that come with no gap.
    pub(super) const FAST: Self = Self::from_millis(0, 150, 100);
    /// For games that miss keys at the fast pace, and to confirm a fault before it is reported.
    pub(super) const SLOW: Self = Self::from_millis(40, 300, 400);

    const fn from_millis(hold: u64, for_output: u64, gap: u64) -> Self {
        Self {
            hold: Duration::from_millis(hold),
            for_output: Duration::from_millis(for_output),
            gap: Duration::from_millis(gap),
        }
    }
}

/// What followed a key.
#[derive(Default)]
pub(super) struct Reaction {
    pub(super) output: String,
    pub(super) picture: Option<Picture>,
    pub(super) exit: Option<Exit>,
}

/// Waits until the game has drawn its first picture, and gives what its window then shows.
pub(crate) fn wait_until_ready(attempt: &mut Attempt, timeout: Duration) -> Result<Option<Picture>> {
    attempt.wait_for_picture(timeout)?;
    let mut picture = attempt.picture()?;
    for _ in 0..MAX_SETTLE_INTERVALS {
        attempt.wait_for_exit(SETTLE_INTERVAL)?;
        let previous = std::mem::replace(&mut picture, attempt.picture()?);
        if picture == previous {
            break;
        }
    }
    attempt.take_output();
    Ok(picture)
}

pub(super) fn tap(attempt: &mut Attempt, key: Keysym, pace: Pace) -> Result<Reaction> {
    let display = attempt.display();
    display.press(key)?;
    attempt.wait_for_exit(pace.hold)?;
    display.release(key)?;
    attempt.wait_for_output(pace.for_output)?;
    let exit = attempt.wait_for_exit(pace.gap)?;
    Ok(Reaction { output: attempt.take_output(), picture: attempt.picture()?, exit })
}
