//! Levels and mines, which the player wins along a route that it knows, a part at a time.
//!
//! The model is the unfinished tries, the best of the first level, and which mines have given their secret away.

use std::collections::{BTreeMap, BTreeSet};
use std::sync::Mutex;

use chrono::NaiveDate;
use masmorra_core::{Dir, Game, Session, link};
use masmorra_scene::Input;
use masmorra_solong::SoLong;
use masmorra_wumpus::{Action, AgentKind, Solver, Wumpus};

use super::daily::{DailyGame, Grade};
use super::player::{Place, Player};
use super::tab::Tab;
use crate::driver::{LEVEL_1_KEYS, route};

const CAMPAIGN: &[&str] = &["so_long", "Campaign"];
/// From the first level's start and back to it.
const DETOUR: &str = "ad";
/// Recent games keeps ten unfinished games. Two of those may have been saved out of turn, one by each tab.
const SURELY_KEPT: usize = 8;

/// Finding a route takes a while, so all seeds share them.
static WINNING_KEYS: Mutex<BTreeMap<Course, String>> = Mutex::new(BTreeMap::new());

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Course {
    FirstLevel,
    DailyLevel(NaiveDate),
    DailyMine(NaiveDate),
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct Try {
    course: Course,
    /// The moves or the score, as Recent games words them.
    summary: String,
    has_undo: bool,
    /// How many tries had been opened before this one last was.
    opened: usize,
}

#[derive(Default)]
pub(super) struct Routes {
    unfinished: Vec<Try>,
    opened: usize,
    /// The fewest moves in the first level, and whether they surely took an undo.
    best: Option<(u64, bool)>,
    /// The days in whose mine the player has had help, or seen more than one try shows.
    spoiled_mines: BTreeSet<NaiveDate>,
    /// The days in whose mine the player has undone anything.
    undone_mines: BTreeSet<NaiveDate>,
}

impl Course {
    fn recent_games(self) -> [&'static str; 2] {
        [if matches!(self, Self::DailyMine(_)) { "Wumpus World" } else { "so_long" }, "Recent games"]
    }

    /// The count of actions on the screen, and their summary.
    fn progress(self, tab: &Tab) -> (usize, String) {
        if let Self::DailyMine(_) = self {
            let actions = tab.number_after("Actions ").expect("a mine counts its actions");
            let score = if actions > 0 { tab.session::<Wumpus>().game().view().score } else { 0 };
            return (actions, format!("Score {score},"));
        }
        let actions = if tab.offers("undo") { tab.session::<SoLong>().cursor() } else { 0 };
        (actions, format!("{} move", tab.number_after("Moves ").expect("a level counts its moves")))
    }

    /// The keys that win from where the screen stands.
    fn remaining_keys(self, tab: &Tab) -> String {
        let (mut actions, _) = self.progress(tab);
        if self == Self::FirstLevel && actions > 0 {
            let session = tab.session::<SoLong>();
            let played: String = session.record().actions.iter().map(|action| action.letter()).collect();
            actions = played.trim_start_matches(DETOUR).len();
        }
        let mut routes = WINNING_KEYS.lock().unwrap();
        routes.entry(self).or_insert_with(|| self.winning_keys())[actions..].to_owned()
    }

    /// A letter for each action. A capital is a shot that way.
    fn winning_keys(self) -> String {
        let day = match self {
            Self::FirstLevel => return LEVEL_1_KEYS.to_owned(),
            Self::DailyLevel(day) => {
                return route(
                    &Session::<SoLong>::load(&DailyGame::Level.record(day)).unwrap().record().setup,
                );
            }
            Self::DailyMine(day) => day,
        };
        let won = won_mine(day);
        let key = |dir| match won.record().setup.rules().drawn(dir) {
            Dir::Up => 'w',
            Dir::Left => 'a',
            Dir::Down => 's',
            Dir::Right => 'd',
        };
        let keys = won.record().actions.iter().map(|&action| match action {
            Action::Walk(dir) => key(dir),
            Action::ShootAt(dir) => key(dir).to_ascii_uppercase(),
            Action::Grab => 'g',
            _ => 'c',
        });
        keys.collect()
    }
}

impl Try {
    /// Its row in Recent games.
    fn row(&self, tab: &mut Tab) -> Option<usize> {
        let name = match self.course {
            Course::FirstLevel => "First Steps".to_owned(),
            Course::DailyLevel(day) | Course::DailyMine(day) => format!("Daily {day}"),
        };
        let entries = if tab.follow(&self.course.recent_games()) { tab.entries() } else { Vec::new() };
        entries.iter().position(|entry| {
            entry.label.contains(&name)
                && entry.value == "under way"
                && entry.detail.starts_with(&self.summary)
        })
    }

    fn stands_as(&self, other: &Self) -> bool {
        self.course == other.course && self.summary == other.summary
    }
}

impl Routes {
    fn surely_kept(&self) -> impl Iterator<Item = &Try> {
        self.unfinished.iter().filter(|attempt| attempt.opened + SURELY_KEPT >= self.opened)
    }

    pub(super) fn check(&self, inspector: &mut Tab) {
        for attempt in self.surely_kept() {
            assert!(
                attempt.row(inspector).is_some(),
                "an unfinished game is not saved: {attempt:?}\n{}",
                inspector.text()
            );
        }
        if let Some((moves, has_undo)) = self.best {
            let about = inspector.go_to(CAMPAIGN).entries()[0].about.spoken();
            let is_right = about.contains(&format!("Best {moves}, with undo."))
                || (!has_undo && about.contains(&format!("Best {moves}.")));
            assert!(is_right, "a level's best is not what was earned: {:?}\n{about}", self.best);
        }
    }
}

impl Player {
    pub(super) fn open_route(&mut self) {
        match self.rng.below(8) {
            0 => self.share_agents_game(),
            1..4 => self.resume_route(),
            _ => {
                self.log("begin the first level");
                self.tab().go_to(CAMPAIGN).send(Input::Choose(0));
                self.enter_route(Course::FirstLevel);
            }
        }
    }

    pub(super) fn resume_route(&mut self) {
        let kept: Vec<&Try> = self.routes.surely_kept().collect();
        let Some(attempt) = self.rng.pick(&kept).cloned() else { return };
        self.log(format!("go on with {:?} from Recent games, at {}", attempt.course, attempt.summary));
        let tab = self.tab();
        let row =
            attempt.row(tab).unwrap_or_else(|| panic!("an unfinished game is not saved\n{}", tab.text()));
        tab.send(Input::Choose(row));
        self.enter_route(attempt.course);
    }

    /// Notes which try the screen has opened.
    pub(super) fn enter_route(&mut self, course: Course) {
        let (actions, summary) = course.progress(self.browser.tab());
        let routes = &mut self.routes;
        let mut attempt = Try { course, summary, has_undo: false, opened: routes.opened };
        routes.opened += 1;
        // Of tries that look alike, it may be the one with no undo.
        let alike = routes.unfinished.iter().filter(|other| other.stands_as(&attempt));
        attempt.has_undo = alike.map(|other| other.has_undo).min().unwrap_or(false);
        if let Course::DailyMine(day) = course {
            let tab = self.browser.tab();
            if !routes.undone_mines.contains(&day) {
                assert!(!tab.words().contains("Undos"), "undos are counted that nobody made\n{}", tab.text());
            } else if actions == 0 {
                // What was undone has been seen. That tells nothing to the other tab's copy of the same try.
                routes.spoiled_mines.insert(day);
            }
        }
        self.arrive(Place::Route(attempt));
    }

    pub(super) fn route_step(&mut self, before: Try) {
        let mut attempt = before.clone();
        let course = attempt.course;
        let keys = course.remaining_keys(self.tab());
        let (actions, _) = course.progress(self.tab());
        let mut grade = None;
        match (self.rng.below(10), course) {
            (0, _) if actions > 0 => {
                self.log("undo");
                self.tab().give("undo");
                attempt.has_undo = true;
                if let Course::DailyMine(day) = course {
                    self.routes.undone_mines.insert(day);
                }
            }
            (1..4, Course::FirstLevel) if keys == LEVEL_1_KEYS => {
                self.log("walk to and fro");
                self.tab().keys(DETOUR);
            }
            (1, Course::DailyMine(day)) => {
                self.log("take a hint");
                self.tab().give("hint");
                self.routes.spoiled_mines.insert(day);
                // It moves nothing, so there is nothing new to save.
                return;
            }
            (2, Course::DailyMine(day)) => return self.look_into_mine(day),
            (3..7, Course::DailyMine(day)) if actions == 0 && !self.routes.spoiled_mines.contains(&day) => {
                self.log("climb out with no gold");
                self.tab().give("climb").give("climb");
                grade = Some(Grade::Lost);
            }
            (..8, _) if keys.len() > 1 => {
                let count = 1 + self.rng.index(keys.len() - 1);
                self.log(format!("go on by {count} actions"));
                self.walk(&keys[..count]);
            }
            _ => {
                self.log("win");
                self.walk(&keys);
                let is_spoiled =
                    matches!(course, Course::DailyMine(day) if self.routes.spoiled_mines.contains(&day));
                grade = Some(if attempt.has_undo || is_spoiled { Grade::WonWithHelp } else { Grade::Won });
            }
        }

        let unfinished = &mut self.routes.unfinished;
        let alike = (0..unfinished.len()).filter(|&index| unfinished[index].stands_as(&before));
        if let Some(index) = alike.max_by_key(|&index| unfinished[index].has_undo) {
            unfinished.remove(index);
        }
        if let Some(grade) = grade {
            return self.finish_route(course, grade);
        }
        let (actions, summary) = course.progress(self.browser.tab());
        attempt.summary = summary;
        if actions > 0 {
            unfinished.push(attempt.clone());
        }
        self.arrive(Place::Route(attempt));
    }

    fn walk(&mut self, keys: &str) {
        for key in keys.chars() {
            if key.is_uppercase() {
                self.tab().give("shoot");
            }
            self.tab().keys(&key.to_lowercase().to_string());
        }
    }

    fn finish_route(&mut self, course: Course, grade: Grade) {
        self.arrive(Place::Elsewhere);
        match course {
            Course::FirstLevel => {
                let result = (self.tab().session::<SoLong>().game().view().moves, grade != Grade::Won);
                self.routes.best = Some(self.routes.best.map_or(result, |best| best.min(result)));
            }
            Course::DailyLevel(day) => self.finish_daily(day, DailyGame::Level, grade),
            Course::DailyMine(day) => {
                self.routes.spoiled_mines.insert(day);
                self.finish_daily(day, DailyGame::Mine, grade);
            }
        }
    }

    /// Tries to see the daily mine that is on the screen by way of a link.
    fn look_into_mine(&mut self, day: NaiveDate) {
        let link = if self.rng.chance(1, 3) {
            self.log("open a friend's replay of this mine");
            link::encode(&won_mine(day).record().to_string()).unwrap()
        } else {
            self.log("open this mine's own link, and watch an agent or else climb out");
            self.tab().share().fragment.unwrap()
        };
        self.routes.opened += 1;
        let tab = self.tab().open("", &link);
        if ["Daily mine", "Too late to count"].contains(&tab.scene().title.as_str()) && !tab.offers("to-end")
        {
            return self.enter_route(Course::DailyMine(day));
        }
        if tab.give_if_offered("watch-agent") {
            tab.pick("logic");
            while tab.give_if_offered("step") {}
        } else if !tab.give_if_offered("to-end") {
            tab.give("climb").give("climb");
        }
        self.routes.spoiled_mines.insert(day);
        self.arrive(Place::Elsewhere);
    }

    /// Whoever opens the link plays in their own name.
    fn share_agents_game(&mut self) {
        self.log("share the game of an agent that is still playing, open that link, and play");
        self.arrive(Place::Elsewhere);
        self.routes.opened += 1;
        let tab = self.tab().go_to(&["Wumpus World", "Watch an agent", "In the first mine", "planner"]);
        let link = tab.give("step").give("step").share().fragment.unwrap();
        tab.open("", &link).give_if_offered("try");
        tab.keys("d");
        assert!(
            !tab.record().contains("note agent"),
            "the player's actions are booked to an agent\n{}",
            tab.record()
        );
    }
}

/// The day's mine, as the agent that takes no risk wins it.
fn won_mine(day: NaiveDate) -> Session<Wumpus> {
    let mut won = Session::<Wumpus>::load(&DailyGame::Mine.record(day)).unwrap();
    let mut agent = AgentKind::Logic.start(0, &Solver::default());
    while !won.game().status().is_over() {
        let action = agent.act(won.game().view().journal);
        won.play(action, drop).unwrap();
    }
    won
}
