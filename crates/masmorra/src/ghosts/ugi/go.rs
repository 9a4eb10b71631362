//! The `go` command: what to search, and how much of the clock to spend on it.

use std::time::{Duration, Instant};

use masmorra_core::Game;
use masmorra_core::text::quoted;
use masmorra_ghosts::{Ghosts, Limits};

/// Kept back from every limit, for the search to unwind and the answer to arrive.
const IN_HAND: Duration = Duration::from_millis(1);
/// A clock is shared out as if so many actions were always still to come.
const ACTIONS_TO_GO: u64 = 30;

pub(super) struct Go {
    pub(super) game: Ghosts,
    pub(super) limits: Limits,
    pub(super) asked: Instant,
    /// When the search is cut off.
    pub(super) hard: Duration,
    /// After this no new depth is begun, since it would hardly be finished.
    pub(super) soft: Duration,
    /// Whether the answer must wait for `stop`.
    pub(super) infinite: bool,
}

impl Go {
    /// Reads the words after `go`. Of several limits, the first to be reached ends the search.
    pub(super) fn read(words: &[&str], game: &Ghosts, mut limits: Limits) -> Result<Self, String> {
        let (asked, mut infinite) = (Instant::now(), words.is_empty());
        let (mut movetime, mut clocks, mut increments, mut counted) = (None, [None; 2], [0; 2], false);
        let mut words = words.iter();
        while let Some(word) = words.next() {
            // A referee may let a clock run below zero.
            let mut number = |least: i128| {
                let number = words.next().and_then(|word| word.parse::<i128>().ok()).filter(|&n| n >= least);
                let kind = if least == 0 { "that is not negative" } else { "of milliseconds" };
                let number = number.ok_or_else(|| format!("{} needs a whole number {kind}", quoted(word)));
                number.map(|number| number.clamp(0, u64::MAX.into()) as u64)
            };
            match word.to_ascii_lowercase().as_str() {
                "infinite" => infinite = true,
                "depth" => (limits.depth, counted) = (number(0)?.try_into().unwrap_or(u32::MAX), true),
                "nodes" => (limits.nodes, counted) = (number(0)?, true),
                "movetime" => movetime = Some(number(0)?),
                "p1time" => clocks[0] = Some(number(i128::MIN)?),
                "p2time" => clocks[1] = Some(number(i128::MIN)?),
                "p1inc" => increments[0] = number(0)?,
                "p2inc" => increments[1] = number(0)?,
                _ => return Err(format!("{} is no limit of `go`", quoted(word))),
            }
        }
        let mover = game.view().position.mover() as usize;
        let (mut soft, mut hard) = (Duration::MAX, movetime.map_or(Duration::MAX, Duration::from_millis));
        if let Some(clock) = clocks[mover] {
            let share = Duration::from_millis((clock / ACTIONS_TO_GO).saturating_add(increments[mover]));
            // The increment comes only after the action, so it cannot be spent from an empty clock.
            hard = hard.min(share * 2).min(Duration::from_millis(clock) / 2);
            soft = if game.legal_actions().len() == 1 { Duration::ZERO } else { share / 2 };
        } else if !(infinite || counted || movetime.is_some()) {
            return Err(format!("`go` needs p{}time, the clock of the player to act", mover + 1));
        }
        Ok(Self { game: game.clone(), limits, asked, hard: hard.saturating_sub(IN_HAND), soft, infinite })
    }
}
