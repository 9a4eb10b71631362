//! The `go` command: what to search, and how much of the clock to spend on it.

use std::time::{Duration, Instant};

use masmorra_core::Game;
use masmorra_core::text::quoted;
use masmorra_ghosts::{Ghosts, Limits};

/// Kept back from every limit, for the search to unwind and the answer to arrive.
const MOVE_OVERHEAD: Duration = Duration::from_millis(1);
/// The number of actions to come over which a clock is shared out, unless `movestogo` gives fewer.
const ACTIONS_TO_GO: u64 = 30;
/// For a `go` that has words, but no limit among them that is known here.
const DEFAULT_MOVETIME: Duration = Duration::from_secs(1);

pub(super) struct SearchRequest {
    pub(super) game: Ghosts,
    pub(super) limits: Limits,
    pub(super) received_at: Instant,
    /// When the search is cut off.
    pub(super) hard_limit: Duration,
    /// After this no new depth is begun, since it would hardly be finished.
    pub(super) soft_limit: Duration,
    /// Whether the answer must wait for `stop`.
    pub(super) is_infinite: bool,
    /// The first word that was not understood.
    pub(super) unknown_word: Option<String>,
}

impl SearchRequest {
    /// Parses the words after `go`. Of several limits, the first to be reached ends the search.
    pub(super) fn parse(words: &[&str], game: &Ghosts, mut limits: Limits) -> Result<Self, String> {
        let received_at = Instant::now();
        let go = GoArguments::parse(words)?;
        if let Some(depth) = go.depth {
            limits.depth = depth.try_into().unwrap_or(u32::MAX);
        }
        if let Some(nodes) = go.nodes {
            limits.nodes = nodes;
        }

        let mover = game.view().position.mover() as usize;
        let mut soft_limit = Duration::MAX;
        let mut hard_limit = go.movetime.map_or(Duration::MAX, Duration::from_millis);
        if let Some(clock) = go.clocks[mover] {
            let actions_to_go = go.moves_to_go.unwrap_or(ACTIONS_TO_GO).clamp(1, ACTIONS_TO_GO);
            let share = Duration::from_millis((clock / actions_to_go).saturating_add(go.increments[mover]));
            // The increment comes only after the action, so it cannot be spent from an empty clock.
            hard_limit = hard_limit.min(share * 2).min(Duration::from_millis(clock) / 2);
            let is_forced = game.legal_actions().len() == 1;
            soft_limit = if is_forced { Duration::ZERO } else { share / 2 };
        } else if go.needs_a_clock() {
            if go.clocks[1 - mover].is_some() {
                return Err(format!("`go` needs p{}time, the clock of the player to act", mover + 1));
            }
            hard_limit = DEFAULT_MOVETIME;
        }

        Ok(Self {
            game: game.clone(),
            limits,
            received_at,
            hard_limit: hard_limit.saturating_sub(MOVE_OVERHEAD),
            soft_limit,
            is_infinite: go.is_infinite,
            unknown_word: go.unknown_word,
        })
    }
}

/// The words after `go`. Times are in milliseconds, and the arrays are by seat.
#[derive(Default)]
struct GoArguments {
    is_infinite: bool,
    depth: Option<u64>,
    nodes: Option<u64>,
    movetime: Option<u64>,
    clocks: [Option<u64>; 2],
    increments: [u64; 2],
    moves_to_go: Option<u64>,
    unknown_word: Option<String>,
}

impl GoArguments {
    fn parse(words: &[&str]) -> Result<Self, String> {
        let mut go = Self { is_infinite: words.is_empty(), ..Self::default() };
        let mut words = words.iter().copied();
        while let Some(name) = words.next() {
            match name.to_ascii_lowercase().as_str() {
                "infinite" => go.is_infinite = true,
                "depth" => go.depth = Some(parse_unsigned(name, words.next())?),
                "nodes" => go.nodes = Some(parse_unsigned(name, words.next())?),
                "movetime" => go.movetime = Some(parse_unsigned(name, words.next())?),
                "p1time" => go.clocks[0] = Some(parse_clock(name, words.next())?),
                "p2time" => go.clocks[1] = Some(parse_clock(name, words.next())?),
                "p1inc" => go.increments[0] = parse_unsigned(name, words.next())?,
                "p2inc" => go.increments[1] = parse_unsigned(name, words.next())?,
                "movestogo" => go.moves_to_go = Some(parse_unsigned(name, words.next())?),
                // As in UCI. A referee waits for an answer, whatever it has said.
                _ => go.unknown_word = go.unknown_word.or_else(|| Some(name.to_owned())),
            }
        }
        Ok(go)
    }

    fn needs_a_clock(&self) -> bool {
        !self.is_infinite && self.depth.is_none() && self.nodes.is_none() && self.movetime.is_none()
    }
}

fn parse_unsigned(name: &str, value: Option<&str>) -> Result<u64, String> {
    match value.unwrap_or_default().parse::<i128>() {
        Ok(number) if number >= 0 => Ok(saturate(number)),
        _ => Err(format!("{} needs a whole number that is not negative", quoted(name))),
    }
}

/// A referee may let a clock run below zero, which counts as empty.
fn parse_clock(name: &str, value: Option<&str>) -> Result<u64, String> {
    match value.unwrap_or_default().parse::<i128>() {
        Ok(number) => Ok(saturate(number)),
        Err(_) => Err(format!("{} needs a whole number of milliseconds", quoted(name))),
    }
}

fn saturate(number: i128) -> u64 {
    number.clamp(0, u64::MAX.into()) as u64
}

#[cfg(test)]
mod tests {
    use masmorra_ghosts::Setup;

    use super::*;

    fn soft_and_hard_milliseconds(line: &str) -> (u128, u128) {
        let words: Vec<_> = line.split(' ').collect();
        let request =
            SearchRequest::parse(&words, &Ghosts::new(&Setup::default()), Limits::default()).unwrap();
        (request.soft_limit.as_millis(), request.hard_limit.as_millis())
    }

    #[test]
    fn a_clock_is_shared_out_and_never_overdrawn() {
        assert_eq!(soft_and_hard_milliseconds("p1time 3000 p1inc 20 p2time 1"), (60, 239));
        assert_eq!(soft_and_hard_milliseconds("p1time 30 p1inc 999"), (500, 14));
        assert_eq!(soft_and_hard_milliseconds("p1time 3000 movetime 10"), (50, 9));
        assert_eq!(soft_and_hard_milliseconds("p1time -5"), (0, 0));
        assert_eq!(soft_and_hard_milliseconds("p1time 3000 movestogo 10"), (150, 599));
        assert_eq!(soft_and_hard_milliseconds("p1time 3000 movestogo 0"), (1500, 1499));
    }

    #[test]
    fn unknown_words_leave_a_search_that_ends() {
        assert_eq!(soft_and_hard_milliseconds("searchmoves @a1 @b1 movetime 10").1, 9);
        assert_eq!(soft_and_hard_milliseconds("wtime 5000 btime 5000").1, 999);
    }
}
