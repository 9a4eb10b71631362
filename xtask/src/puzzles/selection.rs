//! Choosing among the candidates: those that teach most, and are least like the ones already chosen.

use anyhow::{Context, Result};
use masmorra_core::{Rng, Seat};
use masmorra_ghosts::puzzle::{Goal, Idea, MAX_TURNS, Puzzle};
use masmorra_ghosts::{Action, Room};

use super::mining::Candidate;

/// A surprise or a number of variations above this makes a puzzle no better.
const ENOUGH: usize = 4;
/// More ghosts than this make a castle hard to read.
const UNCROWDED: usize = 11;
/// The daily puzzles are chosen from the best down, and then shuffled with this seed.
const SHUFFLE_SEED: u64 = 18;

pub(super) struct Pool {
    candidates: Vec<(Candidate, Profile)>,
}

/// What makes two puzzles feel alike.
#[derive(Clone, PartialEq)]
struct Profile {
    goal: Goal,
    /// A's actions, and the idea of each.
    actions: Vec<Action>,
    ideas: Vec<Idea>,
}

impl Pool {
    pub(super) fn new(candidates: Vec<Candidate>, known: &[Puzzle]) -> Self {
        let known: Vec<Profile> = known.iter().map(Profile::of).collect();
        let mut pool = Self { candidates: Vec::new() };
        for candidate in candidates {
            let profile = Profile::of(&candidate.puzzle);
            if !known.iter().any(|each| each.actions == profile.actions) {
                pool.candidates.push((candidate, profile));
            }
        }
        pool
    }

    /// A puzzle for each of these numbers of turns, which are in order. Each grade begins with its easiest.
    pub(super) fn take_graded(&mut self, turns: &[u8]) -> Result<Vec<Puzzle>> {
        let mut puzzles = Vec::new();
        for grade in turns.chunk_by(|one, next| one == next) {
            let mut chosen = self.take(grade[0], grade.len())?;
            chosen.sort_by_key(difficulty);
            puzzles.extend(chosen.into_iter().map(|candidate| candidate.puzzle));
        }
        Ok(puzzles)
    }

    /// A puzzle for each of these numbers of turns.
    pub(super) fn take_daily(&mut self, turns: &[u8]) -> Result<Vec<Puzzle>> {
        let mut rng = Rng::new(SHUFFLE_SEED);
        let mut puzzles = vec![None; turns.len()];
        // The longest first: they are the scarcest, and a game gives only one puzzle.
        for grade in (1..=MAX_TURNS).rev() {
            let mut days: Vec<usize> = (0..turns.len()).filter(|&day| turns[day] == grade).collect();
            rng.shuffle(&mut days);
            for (candidate, &day) in self.take(grade, days.len())?.into_iter().zip(&days) {
                puzzles[day] = Some(candidate.puzzle);
            }
        }
        Ok(puzzles.into_iter().flatten().collect())
    }

    /// No two come from one game, or have the same solution.
    fn take(&mut self, turns: u8, count: usize) -> Result<Vec<Candidate>> {
        let mut chosen = Vec::new();
        let mut profiles = Vec::new();
        for _ in 0..count {
            let of_the_grade =
                self.candidates.iter().enumerate().filter(|(_, (each, _))| grade(each) == turns);
            let (index, _) = of_the_grade
                .max_by_key(|(_, (each, profile))| merit(each, profile) - profile.sameness(&profiles))
                .with_context(|| format!("too few puzzles of {turns} turns were found"))?;
            let (candidate, profile) = self.candidates.remove(index);
            self.candidates
                .retain(|(each, other)| each.game != candidate.game && other.actions != profile.actions);
            chosen.push(candidate);
            profiles.push(profile);
        }
        Ok(chosen)
    }
}

impl Profile {
    fn of(puzzle: &Puzzle) -> Self {
        let own_steps = puzzle.steps().filter(|(problem, _)| problem.position().mover() == Seat::A);
        let (actions, ideas) =
            own_steps.map(|(problem, action)| (action, Idea::of(action, &problem.position()))).unzip();
        Self { goal: puzzle.problem().goal(), actions, ideas }
    }

    /// A penalty, on the scale of [`merit`], for what it shares with these.
    fn sameness(&self, others: &[Self]) -> i32 {
        let shared = |other: &Self| {
            i32::from(self.goal == other.goal)
                + 3 * i32::from(self.ideas[0] == other.ideas[0])
                + 4 * i32::from(self.ideas == other.ideas)
                + 2 * i32::from(self.actions.last() == other.actions.last())
        };
        others.iter().map(shared).sum()
    }
}

fn grade(candidate: &Candidate) -> u8 {
    candidate.puzzle.problem().turns_left()
}

/// A good puzzle has a key that is easy to miss, a defence that matters, several ideas and a clear castle.
fn merit(candidate: &Candidate, profile: &Profile) -> i32 {
    let mut ideas = profile.ideas.clone();
    ideas.sort();
    ideas.dedup();
    let assets = candidate.surprise.min(ENOUGH) + candidate.variations.min(ENOUGH) + ideas.len();
    2 * assets as i32 - ghosts_in_castle(candidate).saturating_sub(UNCROWDED) as i32
}

/// A guess at how hard a person finds it, among those of as many turns.
fn difficulty(candidate: &Candidate) -> usize {
    let profile = Profile::of(&candidate.puzzle);
    let strangeness = |idea: &Idea| match idea {
        Idea::Step => 0,
        Idea::Capture | Idea::Jump => 3,
        Idea::Sacrifice | Idea::OwnFight => 6,
        _ => 9,
    };
    let ideas: usize = profile.ideas.iter().map(strangeness).sum();
    ideas + candidate.surprise.min(2 * ENOUGH) + candidate.variations + ghosts_in_castle(candidate)
}

fn ghosts_in_castle(candidate: &Candidate) -> usize {
    let position = candidate.puzzle.problem().position();
    Room::all().filter(|&room| position.ghost_at(room).is_some()).count()
}
