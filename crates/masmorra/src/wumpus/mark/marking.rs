//! One agent's play through all the worlds, and what is kept of it.

use std::collections::BTreeMap;
use std::time::{Duration, Instant};

use indicatif::ProgressBar;
use masmorra_arena::agent::{Fault, GameResult, RunError};
use masmorra_arena::stats::AgentTally;
use masmorra_core::Session;
use masmorra_wumpus::{Action, Mistake, MistakeKind, Outcome, Review, Setup, Solver, Wumpus};
use strum::VariantArray;

use super::class::{Problem, Student};
use crate::failure::Result;
use crate::interrupt;
use crate::wumpus::contestant::{Contestant, Terms};
use crate::wumpus::entrant::Entrant;
use crate::wumpus::world_set::WorldSet;

/// So many different faults are kept with their tracebacks.
const MAX_FAULT_GROUPS: usize = 3;

pub(super) struct Mark {
    pub(super) name: String,
    pub(super) is_built_in: bool,
    pub(super) tally: AgentTally,
    /// Of its games, without compiling.
    pub(super) time: Duration,
    mistakes: BTreeMap<MistakeKind, MistakeGroup>,
    pub(super) first_timeout: Option<PlayedGame>,
    pub(super) faults: Vec<FaultGroup>,
    pub(super) problem: Option<Problem>,
    /// The last lines that it printed.
    pub(super) output: Vec<String>,
}

pub(super) struct PlayedGame {
    pub(super) world: u64,
    pub(super) session: Session<Wumpus>,
}

/// An agent's mistakes of one kind.
pub(super) struct MistakeGroup {
    pub(super) count: u64,
    /// The games with at least one.
    pub(super) games: u64,
    pub(super) example: Example,
}

pub(super) struct Example {
    pub(super) mistake: Mistake,
    pub(super) game: PlayedGame,
    badness: Badness,
}

/// The least makes the best example: a game that has an end, a mistake that killed, and a simple picture.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Badness {
    has_failed: bool,
    has_survived: bool,
    may_be_wall: bool,
    action: usize,
}

/// The games that an agent lost by the same fault.
pub(super) struct FaultGroup {
    pub(super) first: Box<Fault>,
    pub(super) world: u64,
    pub(super) games: u64,
}

pub(super) struct Marker<'a> {
    pub(super) set: &'a WorldSet,
    pub(super) solver: Solver,
    pub(super) terms: Terms,
    pub(super) bar: ProgressBar,
}

impl Marker<'_> {
    /// `None` after Ctrl-C.
    pub(super) fn mark_student(&self, Student { name, submission }: Student) -> Result<Option<Mark>> {
        match submission {
            Ok(submission) => self.mark_entrant(&Entrant::Submission { name, submission }),
            Err(problem) => Ok(self.forfeit(&name, problem)),
        }
    }

    /// `None` after Ctrl-C.
    pub(super) fn mark_entrant(&self, entrant: &Entrant) -> Result<Option<Mark>> {
        if interrupt::requested() {
            return Ok(None);
        }
        let contestant = match Contestant::try_new(entrant, self.terms) {
            Ok(contestant) => contestant,
            Err(error) => return Ok(self.forfeit(entrant.name(), Problem::Build(error))),
        };
        let mut mark = Mark::new(entrant.name(), self.terms.tries);
        mark.is_built_in = matches!(entrant, Entrant::BuiltIn(_));
        let mut runner = contestant.runner(None, &self.solver);
        for world in 0..self.set.count() {
            let setup = self.set.setup(world)?;
            let setup = self.set.ruling().setup_for(entrant, &setup);
            let mut games = Vec::new();
            let started = Instant::now();
            let played = runner.play_world(&setup, world, interrupt::requested, |result, actions| {
                games.push((result, actions.to_vec()));
            });
            mark.time += started.elapsed();
            match played {
                Ok(()) => mark.add_world(entrant, &setup, world, games),
                Err(RunError::Stopped) => return Ok(None),
                Err(error) => {
                    return Ok(self.forfeit(entrant.name(), Problem::CannotStart(error.to_string())));
                }
            }
            self.bar.inc(1);
        }
        mark.output = runner.finish();
        Ok(Some(mark))
    }

    /// The mark of a submission that could play no game, unless Ctrl-C may be the reason.
    fn forfeit(&self, name: &str, problem: Problem) -> Option<Mark> {
        if interrupt::requested() {
            return None;
        }
        let mut mark = Mark::new(name, self.terms.tries);
        mark.tally.forfeit(self.set.count());
        mark.problem = Some(problem);
        self.bar.inc(self.set.count());
        Some(mark)
    }
}

impl Mark {
    fn new(name: &str, tries: u32) -> Self {
        Self {
            name: name.to_owned(),
            is_built_in: false,
            tally: AgentTally::new(tries, 0),
            time: Duration::ZERO,
            mistakes: BTreeMap::new(),
            first_timeout: None,
            faults: Vec::new(),
            problem: None,
            output: Vec::new(),
        }
    }

    /// Whether any game came to its end.
    pub(super) fn has_played(&self) -> bool {
        self.tally.failed < self.tally.games()
    }

    /// Whether its counts of mistakes say anything.
    pub(super) fn was_reviewed(&self) -> bool {
        self.has_played() || !self.mistakes.is_empty()
    }

    pub(super) fn mistake_count(&self, kind: MistakeKind) -> u64 {
        self.mistakes.get(&kind).map_or(0, |group| group.count)
    }

    /// The commonest first.
    pub(super) fn mistake_groups(&self) -> Vec<&MistakeGroup> {
        let mut groups: Vec<_> = self.mistakes.values().collect();
        groups.sort_by_key(|group| std::cmp::Reverse(group.count));
        groups
    }

    fn add_world(
        &mut self,
        entrant: &Entrant,
        setup: &Setup,
        world: u64,
        games: Vec<(GameResult, Vec<Action>)>,
    ) {
        let mut results = Vec::new();
        for (result, actions) in games {
            let game = || PlayedGame { world, session: entrant.session(setup.clone(), &actions, &result) };
            if let Ok(review) = Review::of(setup, &actions) {
                self.add_mistakes(review.mistakes(), &result, game);
            }
            if result.outcome == Outcome::Timeout {
                self.first_timeout.get_or_insert_with(game);
            }
            results.push(result);
        }
        self.tally.add(&results, &[]);
        for fault in results.into_iter().filter(GameResult::was_played).filter_map(|result| result.fault) {
            self.add_fault(fault, world);
        }
    }

    fn add_mistakes(&mut self, mistakes: &[Mistake], result: &GameResult, game: impl Fn() -> PlayedGame) {
        for &kind in MistakeKind::VARIANTS {
            let of_kind = mistakes.iter().filter(|mistake| mistake.kind == kind);
            let Some(&mistake) = of_kind.clone().min_by_key(|mistake| badness(mistake, result)) else {
                continue;
            };
            let badness = badness(&mistake, result);
            let example = || Example { mistake, game: game(), badness };
            let group = self.mistakes.entry(kind).or_insert_with(|| MistakeGroup {
                count: 0,
                games: 0,
                example: example(),
            });
            group.count += of_kind.count() as u64;
            group.games += 1;
            if badness < group.example.badness {
                group.example = example();
            }
        }
    }

    fn add_fault(&mut self, fault: Box<Fault>, world: u64) {
        let cause = fault.cause.to_string();
        if let Some(group) = self.faults.iter_mut().find(|group| group.first.cause.to_string() == cause) {
            group.games += 1;
        } else if self.faults.len() < MAX_FAULT_GROUPS {
            self.faults.push(FaultGroup { first: fault, world, games: 1 });
        }
    }
}

fn badness(mistake: &Mistake, result: &GameResult) -> Badness {
    let has_killed = result.outcome == Outcome::Dead && result.actions == mistake.action;
    Badness {
        has_failed: result.fault.is_some(),
        has_survived: !has_killed,
        may_be_wall: mistake.may_be_wall,
        action: mistake.action,
    }
}
