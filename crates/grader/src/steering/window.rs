//! A running game's window: pressing keys in it, and waiting for its picture.

use std::sync::Arc;
use std::time::{Duration, Instant};

use super::controls::{Controls, OpeningInput};
use super::frames::Frames;
use super::keys::Key;
use super::layout::MAX_STEP_SHARE;
use super::mask::Mask;
use crate::attempt::Attempt;
use crate::display::{Picture, Rect};
use crate::error::Result;
use crate::evidence::Evidence;
use crate::invocation::Invocation;

/// A picture that is unchanged for this long is taken to be at rest.
const STILL_TIME: Duration = Duration::from_millis(60);
/// An animated picture never comes to rest.
const MAX_SETTLE_TIME: Duration = Duration::from_millis(600);
const MAX_OPENING_SETTLE_TIME: Duration = Duration::from_secs(2);
/// A screen that is fully drawn changes less of itself than this from one moment to the next.
const MAX_IDLE_SHARE: f64 = 0.05;
/// How long a screen that we have not seen before must be at rest, to be the game's.
const UNFAMILIAR_STILL_TIME: Duration = Duration::from_millis(500);
/// A quick finger's tap. With none, a game would get the press and the release in one frame, as no player could do.
pub(super) const TAP_TIME: Duration = Duration::from_millis(40);
const TAP_TIMEOUT: Duration = Duration::from_millis(400);
/// Long enough for the keyboard to repeat the key after an animation.
const HOLD_TIMEOUT: Duration = Duration::from_millis(1500);

/// How a key is pressed.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Press {
    /// Down and soon up again, which suits a game that steps on either.
    Tap,
    /// Down until its result shows, for a game that looks at the keyboard once a frame, glides, or drops keys.
    Hold,
}

/// How long the game is given.
#[derive(Clone, Copy)]
pub(crate) struct Pace {
    /// For its first picture, and to exit.
    pub(crate) timeout: Duration,
    /// How many times as long as usual it has for all else.
    pub(crate) slowdown: u32,
}

/// What a game shows while it is left alone.
pub(super) struct Idle {
    /// The pixels that change.
    pub(super) animated: Mask,
    /// The first picture, and the one least like it. If the hero blinks, one of them has him.
    pub(super) pictures: Vec<Arc<Picture>>,
}

pub(crate) struct Window<'h> {
    pub(crate) attempt: Attempt<'h>,
    pub(crate) pace: Pace,
    frames: Frames,
    /// The last that was seen, which outlasts the program.
    picture: Arc<Picture>,
    /// The names of the keys that a person would press to get here.
    inputs: Vec<String>,
}

impl<'h> Window<'h> {
    /// Waits for the program's first picture, which is blank if none comes in time. Gives the attempt back if it
    /// has no window by then.
    pub(crate) fn open(mut attempt: Attempt<'h>, pace: Pace) -> Result<Result<Self, Attempt<'h>>> {
        attempt.wait_for_picture(pace.timeout)?;
        let picture = attempt.picture()?;
        let (Some(picture), None) = (picture, attempt.exit()?) else { return Ok(Err(attempt)) };
        let frames = Frames::new(pace.slowdown);
        let mut window = Self { attempt, pace, frames, picture: Arc::new(picture), inputs: Vec::new() };
        window.wait_until_drawn(STILL_TIME)?;
        Ok(Ok(window))
    }

    /// Goes from the first picture to the game, in the way that was learnt.
    pub(crate) fn begin_game(&mut self, controls: &Controls) -> Result<()> {
        let is_game = |picture: &Picture| picture.changed_share(&controls.first_picture) < MAX_STEP_SHARE;
        for &input in &controls.opening {
            self.give(input)?;
        }
        let timeout = if controls.opening.is_empty() { Duration::ZERO } else { self.pace.timeout };
        if !self.wait_for(timeout, is_game)? {
            self.wait_until_drawn(UNFAMILIAR_STILL_TIME)?;
        }
        self.wait_until_drawn(STILL_TIME)?;
        self.attempt.take_output();
        Ok(())
    }

    /// Gives the input, and waits a little for the next screen.
    pub(super) fn give(&mut self, input: OpeningInput) -> Result<()> {
        let before = self.picture();
        let is_next_screen = |_: &Attempt, now: &Picture| now.changed_share(&before) > MAX_IDLE_SHARE;
        match input {
            OpeningInput::Key(key) => {
                if !self.press(key, Press::Tap, &[], is_next_screen)? {
                    self.press(key, Press::Hold, &[], is_next_screen)?;
                }
            }
            OpeningInput::Click => {
                let display = self.attempt.display();
                if let Some(window) = display.focus_game()? {
                    display.click(window)?;
                }
                self.wait_until(self.scaled(TAP_TIMEOUT), is_next_screen)?;
            }
        }
        self.note(input);
        self.wait_until_drawn(2 * STILL_TIME)
    }

    pub(crate) fn picture(&self) -> Arc<Picture> {
        Arc::clone(&self.picture)
    }

    /// Presses a key, and says whether its result showed in time. If it did, this waits for `watched` to come to rest.
    pub(super) fn press(
        &mut self,
        key: Key,
        press: Press,
        watched: &[Rect],
        mut has_shown: impl FnMut(&Attempt, &Picture) -> bool,
    ) -> Result<bool> {
        let mut wait = |window: &mut Self, timeout| -> Result<bool> {
            // One picture may have been taken while the game was drawing.
            let mut was_shown = false;
            let is_confirmed = |attempt: &Attempt, now: &Picture| {
                let is_shown = has_shown(attempt, now);
                std::mem::replace(&mut was_shown, is_shown) && is_shown
            };
            let is_shown = window.wait_until(window.scaled(timeout), is_confirmed)?;
            if is_shown {
                window.wait_until_still(watched)?;
            }
            Ok(is_shown)
        };
        let is_shown = self.while_down(key, |window| match press {
            Press::Tap => window.attempt.wait_for_exit(window.scaled(TAP_TIME)).map(|_| false),
            Press::Hold => wait(window, HOLD_TIMEOUT),
        })?;
        Ok(is_shown || wait(self, TAP_TIMEOUT)?)
    }

    /// Keeps a key down while `wait` runs.
    pub(crate) fn while_down<T>(&mut self, key: Key, wait: impl FnOnce(&mut Self) -> Result<T>) -> Result<T> {
        let display = self.attempt.display();
        display.press(key.keysym())?;
        let result = wait(self);
        display.release(key.keysym())?;
        result
    }

    /// Adds to what the evidence tells a person to press.
    pub(crate) fn note(&mut self, input: impl ToString) {
        self.inputs.push(input.to_string());
    }

    /// Watches for a time, with no key pressed.
    pub(super) fn watch(&mut self, time: Duration) -> Result<Idle> {
        let first = self.picture();
        let mut animated = Mask::of_changes(&first, &first);
        let mut pictures = vec![Arc::clone(&first)];
        let mut largest_change = 0.0;
        self.wait_until(time, |_, now| {
            animated.add_changes(&first, now);
            let change = first.changed_share(now);
            if change > largest_change {
                largest_change = change;
                pictures = vec![Arc::clone(&first), Arc::new(now.clone())];
            }
            false
        })?;
        Ok(Idle { animated, pictures })
    }

    /// Whether the picture came to be as wanted, before the program ended or the time ran out.
    pub(super) fn wait_for(
        &mut self,
        timeout: Duration,
        is_wanted: impl Fn(&Picture) -> bool,
    ) -> Result<bool> {
        self.wait_until(timeout, |_, now| is_wanted(now))
    }

    /// Lets time pass, and then has the picture as it is.
    pub(crate) fn pause(&mut self, time: Duration) -> Result<()> {
        self.attempt.wait_for_exit(time)?;
        self.wait_for(Duration::ZERO, |_| true).map(drop)
    }

    pub(crate) fn scaled(&self, time: Duration) -> Duration {
        time * self.pace.slowdown
    }

    pub(super) fn wait_until_still(&mut self, watched: &[Rect]) -> Result<()> {
        let is_moving =
            |before: &Picture, now: &Picture| watched.iter().any(|&rect| before.changes_in(now, rect) > 0);
        if watched.is_empty() { Ok(()) } else { self.settle(STILL_TIME, MAX_SETTLE_TIME, is_moving) }
    }

    pub(super) fn wait_until_drawn(&mut self, still_time: Duration) -> Result<()> {
        self.settle(still_time, MAX_OPENING_SETTLE_TIME, |before, now| {
            before.changed_share(now) > MAX_IDLE_SHARE
        })
    }

    fn settle(
        &mut self,
        still_time: Duration,
        timeout: Duration,
        is_moving: impl Fn(&Picture, &Picture) -> bool,
    ) -> Result<()> {
        let still_time = self.scaled(still_time);
        let mut last = self.picture();
        let mut since = Instant::now();
        self.wait_until(self.scaled(timeout), |_, now| {
            if is_moving(&last, now) {
                last = Arc::new(now.clone());
                since = Instant::now();
            }
            since.elapsed() >= still_time
        })?;
        Ok(())
    }

    fn wait_until(
        &mut self,
        timeout: Duration,
        mut is_done: impl FnMut(&Attempt, &Picture) -> bool,
    ) -> Result<bool> {
        self.attempt.wait_until(timeout, |attempt| {
            let Some(picture) = self.frames.next(attempt)? else { return Ok(false) };
            self.picture = Arc::new(picture);
            Ok(is_done(attempt, &self.picture))
        })
    }

    /// Ends the program if it still runs, and tells how to repeat all this.
    pub(crate) fn into_evidence(self, invocation: Invocation) -> Result<Evidence> {
        let evidence = Evidence::new(invocation, self.attempt.finish()?.lines);
        Ok(if self.inputs.is_empty() {
            evidence
        } else {
            evidence.then(format!("press {}", self.inputs.join(", ")))
        })
    }
}
