//! The daily games. The model is the best grade that was earned in each, and the days with a win.

use std::collections::{BTreeMap, BTreeSet};
use std::iter::successors;

use chrono::NaiveDate;
use masmorra_app::Host;

use super::network::SITE;
use super::player::{Place, Player};
use super::puzzles::PuzzleId;
use super::routes::Course;
use super::tab::Tab;
use crate::driver::WallClock;

const DAILY_GAMES: &[&str] = &["Daily games"];

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum DailyGame {
    Level,
    Puzzle,
    Mine,
}

/// From the worst.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Grade {
    Lost,
    WonWithHelp,
    Won,
}

#[derive(Default)]
pub(super) struct Days {
    /// Only of games that were finished in time: on their day, or the next.
    grades: BTreeMap<(NaiveDate, DailyGame), Grade>,
}

impl DailyGame {
    const ALL: [Self; 3] = [Self::Level, Self::Puzzle, Self::Mine];

    /// The day's game at its start, as someone else's browser has it.
    pub(super) fn record(self, day: NaiveDate) -> String {
        let calendar = WallClock::at(&format!("{day}T12:00:00Z")).calendar();
        Tab::new(0, Host { calendar, ..Host::default() })
            .go_to(&[DAILY_GAMES, &[self.label()]].concat())
            .record()
    }

    fn label(self) -> &'static str {
        ["Daily level", "Daily puzzle", "Daily mine"][self as usize]
    }

    fn game_name(self) -> &'static str {
        ["so_long", "18 Ghosts", "Wumpus World"][self as usize]
    }
}

impl Grade {
    /// The grade with which these words begin.
    fn read(words: &str) -> Option<Self> {
        let grades = [("lost", Self::Lost), ("won with help", Self::WonWithHelp), ("won", Self::Won)];
        grades.into_iter().find(|(start, _)| words.starts_with(start)).map(|(_, grade)| grade)
    }
}

impl Days {
    /// The days running with a win, up to today or yesterday.
    fn streak(&self, today: NaiveDate) -> usize {
        let wins = self.grades.iter().filter(|&(_, &grade)| grade != Grade::Lost);
        let won_days: BTreeSet<NaiveDate> = wins.map(|(&(day, _), _)| day).collect();
        let earlier =
            successors(today.pred_opt(), NaiveDate::pred_opt).take_while(|day| won_days.contains(day));
        earlier.count() + usize::from(won_days.contains(&today))
    }
}

impl Player {
    pub(super) fn open_daily(&mut self) {
        let today = self.browser.today;
        let game = match self.rng.below(11) {
            0 => {
                self.log("open a link to the daily games");
                self.tab().open("", &format!("{SITE}#daily"));
                return self.arrive(Place::DailyList);
            }
            1..4 => return self.resume_route(),
            4 => DailyGame::Level,
            5..7 => DailyGame::Puzzle,
            _ => DailyGame::Mine,
        };
        self.log(format!("open the {} of {today}", game.label().to_lowercase()));
        self.tab().go_to(&[DAILY_GAMES, &[game.label()]].concat());
        match game {
            DailyGame::Level => self.enter_route(Course::DailyLevel(today)),
            DailyGame::Puzzle => self.arrive(Place::Puzzle(PuzzleId::Daily(today))),
            DailyGame::Mine => self.enter_route(Course::DailyMine(today)),
        }
    }

    /// Notes a try that has just ended, and checks what its screen says and shares.
    pub(super) fn finish_daily(&mut self, day: NaiveDate, game: DailyGame, grade: Grade) {
        let today = self.browser.today;
        if (today - day).num_days() <= 1 {
            let best = self.days.grades.entry((day, game)).or_insert(grade);
            *best = grade.max(*best);
        }
        let tab = self.browser.tab();
        let streak = self.days.streak(today).max(self.days.streak(day.max(today)));
        assert!(
            tab.number_after("Streak ").unwrap_or(0) <= streak,
            "an ending shows a longer streak than {streak}\n{}",
            tab.text()
        );

        let Some(message) = tab.shared_message() else { return };
        let Some((_, result)) = message.split_once(&format!("{}: ", game.game_name())) else { return };
        let shared = Grade::read(result).expect("a result begins with its grade");
        let earned = self.days.grades.get(&(day, game)).map_or(grade, |&best| best.max(grade));
        assert!(shared <= earned, "a daily result is better than was earned: {earned:?}\n{message}");
        assert!(shared != Grade::Lost || grade == Grade::Lost, "a win is shared as lost\n{message}");
    }

    pub(super) fn check_daily(&mut self, inspector: &mut Tab) {
        let today = self.browser.today;
        if let Place::DailyList = self.places[self.browser.front] {
            let tab = self.browser.tab();
            assert!(
                tab.words().contains(&today.to_string()),
                "the daily list is not that of today\n{}",
                tab.text()
            );
        }
        let streak = self.days.streak(today);
        let shown = inspector.go_to(DAILY_GAMES).number_after("Streak ").unwrap_or(0);
        assert!(
            shown == streak,
            "the streak is not the {streak} days that were earned\n{}",
            inspector.text()
        );
        for (game, entry) in DailyGame::ALL.into_iter().zip(inspector.entries()) {
            let shown = Grade::read(&entry.detail);
            let earned = self.days.grades.get(&(today, game)).copied();
            assert!(
                shown <= earned,
                "a daily result is better than was earned: {earned:?}\n{}",
                inspector.text()
            );
            let is_kept = shown >= earned.map(|grade| grade.min(Grade::WonWithHelp));
            assert!(is_kept, "a daily result is not kept: {earned:?}\n{}", inspector.text());
        }
    }
}
