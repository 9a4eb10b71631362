//! The puzzles of 18 Ghosts. The model is the help that the player has had, in any tab and by any way in.

use std::collections::BTreeMap;

use chrono::NaiveDate;
use masmorra_core::{Game, Seat};
use masmorra_ghosts::puzzle::{Collection, Puzzle};
use masmorra_ghosts::{Action, Ghosts, Setup};
use masmorra_scene::{Input, Medal, Sprite};

use super::daily::{DailyGame, Grade};
use super::player::{Place, Player};
use super::tab::{Tab, leading_number};

const FIRST_GRADE: &[&str] = &["18 Ghosts", "Puzzles", "One turn"];
const GRADED_IN_USE: usize = 3;
/// Indexed by the hints and wrong tries, up to two.
const MEDALS: [(Medal, &str); 3] =
    [(Medal::Gold, "Gold"), (Medal::Silver, "Silver"), (Medal::Bronze, "Bronze")];

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum PuzzleId {
    Graded(usize),
    Daily(NaiveDate),
}

#[derive(Default)]
pub(super) struct Puzzles {
    help: BTreeMap<PuzzleId, Help>,
    /// For each graded puzzle that is solved, the best medal that its screen has shown, as an index of [`MEDALS`].
    medals: BTreeMap<usize, usize>,
}

/// What the player was shown before first solving a puzzle. To see the same again costs nothing.
#[derive(Default)]
struct Help {
    has_hint: bool,
    wrong_actions: Vec<Action>,
    is_solved: bool,
}

impl Puzzles {
    pub(super) fn check(&self, inspector: &mut Tab) {
        if self.help.is_empty() && self.medals.is_empty() {
            return;
        }
        let entries = inspector.go_to(FIRST_GRADE).entries();
        for (index, entry) in entries.iter().enumerate().take(GRADED_IN_USE) {
            let badge =
                self.medals.get(&index).map_or(Sprite::MedalSlot, |&rank| Sprite::Medal(MEDALS[rank].0));
            assert!(
                entry.badge == Some(badge),
                "a puzzle's medal is not the best that was won: {badge:?}\n{}",
                inspector.text()
            );
        }
    }
}

impl Player {
    pub(super) fn open_puzzle(&mut self) {
        let index = self.rng.index(GRADED_IN_USE);
        let is_by_link = self.rng.chance(1, 4);
        self.log(format!("open puzzle {}{}", index + 1, if is_by_link { " by a link" } else { "" }));
        if is_by_link {
            let link =
                self.browser.inspector().go_to(FIRST_GRADE).send(Input::Choose(index)).share().fragment;
            self.tab().open("", &link.unwrap());
        } else {
            self.tab().go_to(FIRST_GRADE).send(Input::Choose(index));
        }
        self.arrive(Place::Puzzle(PuzzleId::Graded(index)));
    }

    pub(super) fn puzzle_step(&mut self, id: PuzzleId) {
        self.tab().give_if_offered("try-again");
        let puzzle = match id {
            PuzzleId::Graded(index) => Collection::Graded.get(index),
            PuzzleId::Daily(day) => {
                let record = DailyGame::Puzzle.record(day);
                let number = record.split_once("daily-puzzle ").and_then(|(_, rest)| leading_number(rest));
                number.and_then(|number| Collection::Daily.get(number - 1))
            }
        };
        let puzzle = puzzle.expect("the record names its puzzle");
        let game = Ghosts::new(&Setup { position: puzzle.problem().position(), ..Setup::default() });
        let others: Vec<Action> =
            game.legal_actions().into_iter().filter(|&action| action != puzzle.line()[0]).collect();
        match (self.rng.below(3), self.rng.pick(&others)) {
            (0, _) => {
                self.log("take a hint");
                self.tab().give("hint");
                let help = self.puzzles.help.entry(id).or_default();
                help.has_hint |= !help.is_solved;
            }
            (1, Some(action)) => {
                self.log(format!("try {action}, which is wrong"));
                self.tab().give_if_offered("cancel");
                self.tab().act(action);
                let help = self.puzzles.help.entry(id).or_default();
                if !help.is_solved && !help.wrong_actions.contains(&action) {
                    help.wrong_actions.push(action);
                }
            }
            _ => self.solve(id, &puzzle),
        }
    }

    fn solve(&mut self, id: PuzzleId, puzzle: &Puzzle) {
        self.log("solve the puzzle");
        self.tab().give_if_offered("cancel");
        for (problem, action) in puzzle.steps() {
            if problem.position().mover() == Seat::A {
                self.tab().act(action);
            } else {
                self.browser.pass_seconds(1);
            }
        }
        self.arrive(Place::Elsewhere);

        let help = self.puzzles.help.entry(id).or_default();
        let is_first = !std::mem::replace(&mut help.is_solved, true);
        let earned = (usize::from(help.has_hint) + help.wrong_actions.len()).min(2);
        let tab = self.browser.tab();
        let words = tab.words();
        let shown = MEDALS.iter().position(|(_, name)| words.contains(name));
        let shown = shown.unwrap_or_else(|| panic!("a solved puzzle has no medal\n{}", tab.text()));
        assert!(
            shown >= earned,
            "a puzzle gives a better medal than was earned: {}\n{}",
            MEDALS[earned].1,
            tab.text()
        );
        assert!(
            shown == 0 || earned > 0 || !is_first,
            "a solution with no help gets no gold\n{}",
            tab.text()
        );
        match id {
            PuzzleId::Graded(index) => {
                let best = self.puzzles.medals.entry(index).or_insert(shown);
                *best = shown.min(*best);
            }
            PuzzleId::Daily(day) => {
                self.finish_daily(
                    day,
                    DailyGame::Puzzle,
                    if earned == 0 { Grade::Won } else { Grade::WonWithHelp },
                );
            }
        }
    }
}
