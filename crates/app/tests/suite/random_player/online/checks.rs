//! What must hold of online games after each step.

use masmorra_core::{Game, Status};
use masmorra_ghosts::{Action, Ghosts, Setup};
use masmorra_scene::Entry;

use super::{OnlineGame, RECENT_GAMES, UNDER_WAY, shown_session};
use crate::random_player::player::Player;
use crate::random_player::tab::Tab;

const YOUR_TURN: &str = "your turn";
/// The first screen shows three games, of which one is always Continue.
const TURNS_ON_TOP: usize = 2;

impl Player {
    pub(crate) fn check_online(&mut self, inspector: &mut Tab) {
        if self.online_games.is_empty() {
            return;
        }
        let is_in_step = self.browser.network.is_up();
        if is_in_step {
            self.check_promises();
            self.check_tabs();
            self.check_seats();
            self.check_under_way(inspector);
        }
        self.check_recent_games(is_in_step, inspector);
    }

    /// Also brings the model up to the server, with any rematch that has begun.
    fn check_promises(&mut self) {
        let mut rematches = Vec::new();
        for game in self.online_games.iter_mut().filter(|game| !game.is_lost) {
            let state = self.browser.network.state(&game.id);
            for promise in std::mem::take(&mut game.promises) {
                assert!(
                    game.is_kept(&promise, state.as_ref()),
                    "a promise to send is not kept: {promise:?} in {}",
                    game.title()
                );
            }
            let Some(state) = state else {
                assert!(game.is_discarded, "a game that nobody discarded is gone: {}", game.title());
                continue;
            };
            // The friend was faster, so the game goes on.
            game.is_discarded = false;
            if let (None, Some(id)) = (game.heard.rematch, state.rematch) {
                rematches.push(OnlineGame {
                    id: id.to_string(),
                    name: game.name.clone(),
                    friend: game.friend.clone(),
                    friends_token: game.friends_token.clone(),
                    seat: game.seat.other(),
                    promises: Vec::new(),
                    heard: self.browser.network.state(&id.to_string()).expect("the rematch is on the server"),
                    ..*game
                });
            }
            game.heard = state;
        }
        self.online_games.extend(rematches);
    }

    fn check_tabs(&mut self) {
        assert!(self.browser.network.has_one_stream_per_tab(), "a tab has more than one connection");
        let turns = self.online_games.iter().filter(|game| game.standing() == Some(YOUR_TURN)).count();
        let notice = match turns {
            0 => None,
            1 => Some("Your turn".to_owned()),
            _ => Some(format!("Your turn in {turns} games")),
        };
        for tab in self.browser.informed_tabs() {
            let title = tab.title_notice();
            assert!(title == notice, "a tab's title is wrong about the turns: {turns}, and {title:?}");
            if tab.scene().depth == 0 {
                let on_top = tab.entries().iter().take_while(|entry| entry.value == YOUR_TURN).count();
                assert!(
                    (turns.min(TURNS_ON_TOP)..=turns).contains(&on_top),
                    "the first screen does not begin with the player's turns: {turns}\n{}",
                    tab.text()
                );
            }
        }
        for (_, tab) in self.browser.open_tabs() {
            if let Some(game) = self.online_games.iter().find(|game| game.is_shown_in(tab)) {
                game.check_screen(tab);
            }
        }
    }

    fn check_seats(&mut self) {
        for game in self.online_games.iter().filter(|game| !game.is_lost) {
            let is_open = self.browser.open_tabs().any(|(_, tab)| game.is_shown_in(tab));
            let is_spent = game.is_discarded || game.heard.rematch.is_some();
            assert!(
                is_open || !is_spent || !self.browser.has_file(&format!("seats/{}.json", game.id)),
                "a seat is kept of which nothing more can come: {}",
                game.title()
            );
        }
    }

    fn check_under_way(&self, inspector: &mut Tab) {
        inspector.follow(UNDER_WAY);
        let entries = inspector.entries();
        for game in &self.online_games {
            let Some(standing) = game.standing() else { continue };
            let is_its = |entry: &&Entry| game.is_named_in(&entry.about.spoken());
            assert!(
                entries.iter().filter(is_its).map(|entry| &entry.value).eq([standing]),
                "the first screen does not list a game once, as it stands: {}, {standing}\n{}",
                game.title(),
                inspector.text()
            );
        }
    }

    fn check_recent_games(&mut self, is_in_step: bool, inspector: &mut Tab) {
        let entries = if inspector.follow(RECENT_GAMES) { inspector.entries() } else { Vec::new() };
        for game in self.online_games.iter().filter(|game| !game.is_taken_over) {
            let entry = entries.iter().find(|entry| game.is_named_in(&entry.label));
            let is_under_way = entry.is_some_and(|entry| entry.value == "under way");
            let fault = if game.is_abandoned() || game.heard.is_over() {
                let state = self.browser.network.state(&game.id);
                match state {
                    Some(state) if state.has_free_seat() && !is_under_way => "a failed discard looks done",
                    _ if is_in_step && is_under_way && !game.is_lost => "a game that has ended is under way",
                    _ => continue,
                }
            } else {
                match (entry, game.standing()) {
                    (None, _) if game.heard.rematch_of.is_some() => "an agreed rematch is not listed",
                    (None, _) => "a live online game is not listed",
                    (Some(entry), Some(standing)) if is_in_step && !entry.detail.starts_with(standing) => {
                        "Recent games is wrong about the turn"
                    }
                    _ => continue,
                }
            };
            panic!("{fault}: {}\n{}", game.title(), inspector.text());
        }
    }
}

impl OnlineGame {
    /// What the lists say of it while it is on the server and has not ended.
    fn standing(&self) -> Option<&'static str> {
        if self.is_lost || self.is_discarded || self.heard.is_over() {
            None
        } else if self.heard.has_free_seat() {
            Some("inviting")
        } else if self.heard.to_act == Some(self.seat) || self.is_asked_to_take_back() {
            Some(YOUR_TURN)
        } else {
            Some("their turn")
        }
    }

    fn is_asked_to_take_back(&self) -> bool {
        self.heard.take_back.is_some_and(|request| request.by != self.seat && !request.declined)
    }

    fn check_screen(&self, tab: &Tab) {
        if self.heard.to_act.is_none() || self.is_abandoned() || self.is_taken_over {
            return;
        }
        let fault = if self.is_lost {
            // It may have ended just before it was lost.
            if tab.offers("play-here") || tab.offers("review") {
                return;
            }
            "a game that the server has lost cannot be played on"
        } else if shown_session(tab).record().actions != self.heard.actions {
            "the screen differs from the server"
        } else if tab.offers("choose") != (self.heard.to_act == Some(self.seat)) {
            "the screen is wrong about the turn"
        } else if self.is_asked_to_take_back() && !tab.words().contains(&self.friends_last_action()) {
            "a take-back does not say what it would remove"
        } else {
            return;
        };
        panic!("{fault}: {}\n{}", self.title(), tab.text());
    }

    /// As a screen quotes it.
    fn friends_last_action(&self) -> String {
        let mut game = Ghosts::new(&Setup::default());
        let mut last = None;
        for &action in &self.heard.actions {
            if game.status() != Status::ToAct(self.seat) {
                last = Some(action);
            }
            game.play(action, drop).unwrap();
        }
        match last.expect("a take-back needs an action") {
            Action::Place(room) => format!("\"place on {room}\""),
            Action::Move { from, to } => format!("\"{from} to {to}\""),
            Action::Release(colour) => format!("\"release {colour}\""),
            Action::Pass => "\"pass\"".to_owned(),
        }
    }
}
