//! Which step comes next, and when the model is compared with the app.

use masmorra_core::Rng;

use super::browser::Browser;
use super::daily::Days;
use super::maps::Maps;
use super::network::Condition;
use super::online::OnlineGame;
use super::puzzles::{PuzzleId, Puzzles};
use super::routes::{Routes, Try};
use super::tab::Tab;

/// The app's seconds between two steps, unless the player is in a hurry.
const PAUSE: u32 = 2;
/// The app's seconds in which it must find its server again. The manual says about half a minute.
const RECOVERY: u32 = 45;

pub(super) struct Player {
    /// What has been done, in words.
    pub(super) steps: Vec<String>,
    pub(super) rng: Rng,
    pub(super) browser: Browser,
    /// What each tab shows.
    pub(super) places: [Place; 2],
    /// A seed keeps to one or two, so that it gets far in them.
    activities: Vec<Activity>,

    pub(super) online_games: Vec<OnlineGame>,
    pub(super) maps: Maps,
    pub(super) puzzles: Puzzles,
    pub(super) routes: Routes,
    pub(super) days: Days,
}

#[derive(Clone, Default)]
pub(super) enum Place {
    /// A menu, or a screen that the player does not go on with.
    #[default]
    Elsewhere,
    DailyList,
    /// By its index among the online games.
    Online(usize),
    /// By its index among the maps.
    Editor(usize),
    Puzzle(PuzzleId),
    Route(Try),
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Activity {
    Online,
    Maps,
    Puzzles,
    Routes,
    Daily,
}

impl Player {
    pub(super) fn new(seed: u64) -> Self {
        use Activity::{Daily, Maps, Online, Puzzles, Routes};
        let mut rng = Rng::new(seed);
        let weighted = [Online, Online, Online, Maps, Maps, Puzzles, Routes, Daily, Daily];
        let activities = (0..=rng.below(2)).filter_map(|_| rng.pick(&weighted)).collect();
        Self {
            steps: Vec::new(),
            browser: Browser::new(Rng::new(rng.bits())),
            rng,
            places: Default::default(),
            activities,
            online_games: Vec::new(),
            maps: Default::default(),
            puzzles: Default::default(),
            routes: Default::default(),
            days: Default::default(),
        }
    }

    pub(super) fn play(&mut self, steps: usize) {
        while self.steps.len() < steps {
            let steps_before = self.steps.len();
            self.step();
            if self.steps.len() == steps_before {
                continue;
            }
            self.tab().check_fit();
            if self.rng.chance(1, 5) {
                self.steps.last_mut().unwrap().push_str(", and at once");
            } else {
                self.browser.pass_seconds(PAUSE);
                self.check();
            }
        }
        if !self.browser.network.is_up() {
            self.regain_network();
        }
        self.browser.pass_seconds(PAUSE);
        self.check();
    }

    /// Notes a step in the tab in front, before it is taken.
    pub(super) fn log(&mut self, step: impl AsRef<str>) {
        self.steps.push(format!("tab {}: {}", self.browser.front + 1, step.as_ref()));
    }

    pub(super) fn tab(&mut self) -> &mut Tab {
        self.browser.tab()
    }

    /// Says what the tab in front shows now.
    pub(super) fn arrive(&mut self, place: Place) {
        self.places[self.browser.front] = place;
    }

    /// It does nothing if what it has drawn is not possible just now.
    fn step(&mut self) {
        let activity = self.rng.pick(&self.activities).unwrap();
        let is_in_online_game = matches!(self.places[self.browser.front], Place::Online(_));
        if self.rng.chance(1, 4) {
            return self.interrupt(activity);
        }
        if is_in_online_game && self.browser.network.is_up() && self.rng.chance(1, 10) {
            return self.lose_network();
        }
        if activity == Activity::Online && self.rng.chance(1, 3) {
            return self.friends_step();
        }
        let goes_on = self.rng.chance(3, 4);
        match self.places[self.browser.front].clone() {
            Place::Online(index) if goes_on => self.online_step(index),
            Place::Editor(index) if goes_on => self.editor_step(index),
            Place::Puzzle(id) if goes_on => self.puzzle_step(id),
            Place::Route(attempt) if goes_on => self.route_step(attempt),
            _ => match activity {
                Activity::Online => self.go_online(),
                Activity::Maps => self.open_map(),
                Activity::Puzzles => self.open_puzzle(),
                Activity::Routes => self.open_route(),
                Activity::Daily => self.open_daily(),
            },
        }
    }

    fn interrupt(&mut self, activity: Activity) {
        match (self.rng.below(12), activity) {
            (0..2, _) => {
                self.log("leave for the first screen");
                self.tab().go_home();
                self.arrive(Place::Elsewhere);
            }
            (2..4, _) => {
                self.log("reload");
                if !self.browser.reload() {
                    self.arrive(Place::Elsewhere);
                }
            }
            (4..7, _) => {
                self.log("turn to the other tab");
                self.browser.switch_tab();
            }
            (7, _) => {
                self.log("close this tab, and turn to the other");
                self.arrive(Place::Elsewhere);
                self.browser.close_tab();
            }
            (8, _) | (_, Activity::Daily) => self.change_date(),
            _ if !self.browser.network.is_up() => self.regain_network(),
            (9, Activity::Online) => self.lose_network(),
            _ => {}
        }
    }

    fn change_date(&mut self) {
        if self.rng.chance(1, 10) {
            self.steps.push("the date goes back a day".to_owned());
            self.browser.go_back_a_day();
        } else {
            let days = self.rng.pick(&[1, 1, 1, 2, 3]).unwrap();
            self.steps.push(format!("the date goes on by {days}"));
            self.browser.pass_days(days);
        }
        self.recover();
    }

    fn lose_network(&mut self) {
        let is_silent = self.rng.chance(1, 3);
        self.steps
            .push(if is_silent { "the network falls silent" } else { "the network goes down" }.to_owned());
        self.browser.network.set_condition(if is_silent { Condition::Silent } else { Condition::Down });
    }

    fn regain_network(&mut self) {
        self.steps.push("the network is back".to_owned());
        self.browser.network.set_condition(Condition::Up);
        self.recover();
    }

    /// Gives the tabs time to connect again.
    pub(super) fn recover(&mut self) {
        self.browser.pass_seconds(RECOVERY);
    }

    fn check(&mut self) {
        let mut inspector = self.browser.inspector();
        self.check_online(&mut inspector);
        self.maps.check(&mut inspector);
        self.puzzles.check(&mut inspector);
        self.routes.check(&mut inspector);
        if self.activities.contains(&Activity::Daily) {
            self.check_daily(&mut inspector);
        }
    }
}
