//! One entrant's results on one set of worlds.

use std::fmt;
use std::sync::Arc;
use std::time::Duration;

use masmorra_core::text::counted;
use masmorra_wumpus::Outcome;
use serde::Serialize;

use crate::fault::{Fault, FaultCause, GiveUp};
use crate::game::{FAULT_PENALTY, PlayedGame};
use crate::mistakes::Mistakes;
use crate::outcomes::Outcomes;
use crate::stats::Stats;

/// The most different faults that a report keeps, each with its traceback.
const MAX_FAULT_GROUPS: usize = 3;

/// How an entrant did. Its games are kept as they were played, since a program need not play alike twice.
#[derive(Clone, Debug)]
pub struct Report {
    /// The entrant's name, which may not be printable.
    pub name: String,
    /// The tries at each world.
    pub tries: u32,
    /// The worlds' scores. One that was left unplayed scores 0.
    pub scores: Stats,
    /// The scores of the worlds that it had the time to play.
    pub played: Stats,
    /// The entrant's score less that of the [best](best_report), world by world.
    pub difference: Stats,
    /// How its games ended.
    pub outcomes: Outcomes,
    /// Why some worlds were not played.
    pub give_up: Option<GiveUp>,
    /// The processor time that counted against its budget.
    pub time: Duration,
    /// What it did that the percepts spoke against.
    pub mistakes: Mistakes,
    /// Its first few different faults.
    pub faults: Vec<FaultGroup>,
    /// The games in which it returned something that is no action.
    pub ignored_answers: Option<IgnoredAnswers>,
    /// The first game in which it ran out of actions, though all that it returned were actions.
    pub first_timeout: Option<PlayedGame>,
    /// Its lowest-scoring games, the worst first. Of equals the earlier comes first.
    pub worst: Vec<PlayedGame>,
    /// The last lines that it printed.
    pub output: Vec<String>,
    max_worst: usize,
}

/// The games that an agent lost by the same fault.
#[derive(Clone, Debug)]
pub struct FaultGroup {
    /// The fault in the first of them.
    pub first: Arc<Fault>,
    /// That game.
    pub game: PlayedGame,
    /// How many games there were.
    pub games: u64,
}

/// The games in which a student's code returned something that its shell takes for no action.
#[derive(Clone, Debug)]
pub struct IgnoredAnswers {
    /// What it first returned. It is printable.
    pub value: String,
    /// The first of the games.
    pub first: PlayedGame,
    /// How many games there were.
    pub games: u64,
    /// How many of them ran out of actions.
    pub timeouts: u64,
}

/// Displays as a clause about the agent.
impl fmt::Display for IgnoredAnswers {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let games = counted(self.games, "game");
        write!(f, "returned {} in {games}, which is no action: it costs a point and does nothing", self.value)
    }
}

/// A report's figures, under the names that scripts know.
#[derive(Debug, Serialize)]
#[allow(missing_docs)]
pub struct Figures<'a> {
    pub worlds: u64,
    pub played: u64,
    pub tries: u32,
    pub mean: f64,
    pub played_mean: Option<f64>,
    pub stddev: f64,
    pub margin: Option<f64>,
    #[serde(flatten)]
    pub outcomes: Outcomes,
    pub difference: f64,
    pub difference_margin: Option<f64>,
    pub mistakes: &'a Mistakes,
}

impl Report {
    pub(crate) fn new(name: &str, tries: u32, max_worst: usize) -> Self {
        Self {
            name: name.to_owned(),
            tries,
            scores: Stats::of_sums(tries),
            played: Stats::of_sums(tries),
            difference: Stats::of_sums(tries),
            outcomes: Outcomes::default(),
            give_up: None,
            time: Duration::ZERO,
            mistakes: Mistakes::default(),
            faults: Vec::new(),
            ignored_answers: None,
            first_timeout: None,
            worst: Vec::new(),
            output: Vec::new(),
            max_worst,
        }
    }

    /// The report of an agent that could play none of its `worlds`, and so fails every try at each; and the sum of
    /// its scores in each world.
    pub fn forfeited(name: &str, worlds: u64, tries: u32) -> (Self, Vec<i64>) {
        let mut report = Self::new(name, tries, 0);
        let totals = vec![-FAULT_PENALTY * i64::from(tries); worlds as usize];
        for &total in &totals {
            report.scores.add(total);
        }
        report.played = report.scores;
        report.outcomes.failed = worlds * u64::from(tries);
        (report, totals)
    }

    /// The figures, for JSON.
    pub fn figures(&self) -> Figures<'_> {
        Figures {
            worlds: self.scores.count(),
            played: self.played.count(),
            tries: self.tries,
            mean: self.scores.mean(),
            played_mean: (self.played.count() > 0).then(|| self.played.mean()),
            stddev: self.scores.stddev(),
            margin: self.scores.margin(),
            outcomes: self.outcomes,
            difference: self.difference.mean(),
            difference_margin: self.difference.margin(),
            mistakes: &self.mistakes,
        }
    }

    /// The games in which it ran out of actions, though all that it returned were actions.
    pub fn plain_timeouts(&self) -> u64 {
        self.outcomes.timeout - self.ignored_answers.as_ref().map_or(0, |ignored| ignored.timeouts)
    }

    /// A package that it imports, and that is not installed.
    pub fn missing_package(&self) -> Option<&str> {
        self.faults.iter().find_map(|group| match &group.first.cause {
            FaultCause::MissingPackage(name) => Some(name.as_str()),
            _ => None,
        })
    }

    /// Why it played no more worlds and what became of those, as a clause about the agent.
    pub fn give_up_text(&self) -> Option<String> {
        let reason = self.give_up?;
        if !reason.leaves_unplayed() {
            return Some(format!("{reason}, so the rest count as failed"));
        }
        let mut text = format!(
            "is incomplete: it {reason} after {} of {}",
            self.played.count(),
            counted(self.scores.count(), "world")
        );
        if self.played.count() > 0 {
            text += &format!(", in which its mean was {}", self.played.mean_text());
        }
        Some(text + "; the rest score 0")
    }

    /// Whether its time ran out before it had played all the worlds.
    pub fn is_incomplete(&self) -> bool {
        self.played.count() < self.scores.count()
    }

    /// Whether any game came to its end.
    pub fn has_played(&self) -> bool {
        self.outcomes.failed < self.outcomes.games()
    }

    /// Whether most of its games failed or ran out of actions.
    pub fn is_broken(&self) -> bool {
        2 * (self.outcomes.failed + self.outcomes.timeout) > self.outcomes.games()
    }

    /// Whether its counts of mistakes say anything.
    pub fn was_reviewed(&self) -> bool {
        self.has_played() || !self.mistakes.groups().is_empty()
    }

    pub(crate) fn add_world(&mut self, tries: &[PlayedGame]) {
        let total = tries.iter().map(|game| game.score).sum();
        self.scores.add(total);
        if !tries[0].is_unplayed() {
            self.played.add(total);
        }
        for game in tries {
            self.outcomes.add(game);
            self.time += game.time.processor;
            self.mistakes.add(game);
            if let Some(value) = &game.ignored_answer {
                self.add_ignored_answer(value, game);
            } else if game.outcome == Outcome::Timeout && self.first_timeout.is_none() {
                self.first_timeout = Some(game.clone());
            }
            if let Some(fault) = &game.fault {
                self.add_fault(fault, game);
            }
            if game.was_played() {
                self.keep_if_among_worst(game);
            }
        }
    }

    fn add_ignored_answer(&mut self, value: &str, game: &PlayedGame) {
        let first = || IgnoredAnswers { value: value.to_owned(), first: game.clone(), games: 0, timeouts: 0 };
        let ignored = self.ignored_answers.get_or_insert_with(first);
        ignored.games += 1;
        ignored.timeouts += u64::from(game.outcome == Outcome::Timeout);
    }

    fn add_fault(&mut self, fault: &Arc<Fault>, game: &PlayedGame) {
        if let FaultCause::GivenUp(reason) = fault.cause {
            self.give_up.get_or_insert(reason);
        } else if let Some(group) = self.faults.iter_mut().find(|group| group.first.cause == fault.cause) {
            group.games += 1;
        } else if self.has_room_for(&fault.cause) {
            self.faults.push(FaultGroup { first: Arc::clone(fault), game: game.clone(), games: 1 });
        }
    }

    /// A missing package is never crowded out, since it is no fault of the agent's.
    fn has_room_for(&self, cause: &FaultCause) -> bool {
        let is_first_package =
            matches!(cause, FaultCause::MissingPackage(_)) && self.missing_package().is_none();
        is_first_package || (cause.is_breach() && self.faults.len() < MAX_FAULT_GROUPS)
    }

    fn keep_if_among_worst(&mut self, game: &PlayedGame) {
        let place = self.worst.partition_point(|kept| kept.score <= game.score);
        if place < self.max_worst {
            self.worst.insert(place, game.clone());
            self.worst.truncate(self.max_worst);
        }
    }
}

/// The index of the first report with the highest mean.
pub fn best_report(reports: &[Report]) -> usize {
    let means = reports.iter().map(|report| report.scores.mean()).enumerate();
    // Of equals `max_by` would give the last.
    means.min_by(|(_, one), (_, other)| other.total_cmp(one)).map_or(0, |(index, _)| index)
}
