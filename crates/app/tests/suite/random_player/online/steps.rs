//! What the player does in online games.

use masmorra_core::{Game, Seat};
use masmorra_online::Seated;
use masmorra_scene::Input;
use serde_json::json;

use super::{OnlineGame, Promise, RECENT_GAMES, UNDER_WAY, shown_session};
use crate::random_player::network::SITE;
use crate::random_player::player::{Place, Player};

const MAX_GAMES: usize = 5;
/// One more than Recent games keeps of unfinished games.
const MANY_GAMES: usize = 11;

impl Player {
    pub(crate) fn go_online(&mut self) {
        let count = self.online_games.len();
        let can_begin = self.browser.network.is_up() && count < MAX_GAMES;
        match self.rng.below(if count == 0 { 2 } else { 12 }) {
            0 if can_begin => self.invite(),
            1 if can_begin => self.join(),
            2 if count > 0 && self.rng.chance(1, 4) => self.begin_many_games(),
            3.. => {
                let index = self.rng.index(count);
                self.return_to(index);
            }
            _ => {}
        }
    }

    pub(crate) fn online_step(&mut self, index: usize) {
        let title = self.online_games[index].title();
        let mut commands = vec![
            "choose",
            "choose",
            "choose",
            "resign",
            "discard",
            "take-back",
            "allow",
            "decline",
            "rematch",
            "play-here",
        ];
        commands.retain(|command| self.tab().offers(command));
        let Some(command) = self.rng.pick(&commands) else { return };
        // Giving up is often all that there is to do, and would end most games early.
        let is_put_off =
            ["resign", "discard"].contains(&command) && self.browser.network.is_up() && self.rng.chance(3, 4);
        if is_put_off || self.shown_game() != Some(index) {
            return;
        }
        if command == "choose" {
            return self.act_online(index);
        }
        self.log(format!("{command} in {title}"));
        if command == "play-here" {
            return self.take_over(index);
        }
        self.tab().give(command).give_if_offered("confirm-resign");
        let game = &mut self.online_games[index];
        match command {
            "resign" => game.promises.push(Promise::Resign),
            "rematch" => game.promises.push(Promise::Rematch),
            "discard" => {
                game.promises.push(Promise::Discard);
                game.is_discarded = true;
                self.arrive(Place::Elsewhere);
            }
            _ => game.promises.push(Promise::TakeBack),
        }
    }

    fn take_over(&mut self, index: usize) {
        let tab = self.tab();
        let before = shown_session(tab).record().actions.clone();
        tab.give("play-here");
        assert!(
            tab.offers("choose") && shown_session(tab).record().actions == before,
            "a game that the server has lost does not go on as it stood\n{}",
            tab.text()
        );
        self.online_games[index].is_taken_over = true;
        self.arrive(Place::Elsewhere);
    }

    /// The index of the online game on the screen. A rematch opens by itself.
    fn shown_game(&mut self) -> Option<usize> {
        let tab = self.browser.tab();
        let index = self.online_games.iter().position(|game| game.is_shown_in(tab));
        self.arrive(index.map_or(Place::Elsewhere, Place::Online));
        index
    }

    fn act_online(&mut self, index: usize) {
        let session = shown_session(self.tab());
        let action = self.rng.pick(&session.game().legal_actions()).unwrap();
        self.log(format!("play {action} in {}", self.online_games[index].title()));
        self.tab().act(action);
        let actions = [&session.record().actions[..], &[action]].concat();
        self.online_games[index].promises.push(Promise::Actions(actions));
    }

    fn invite(&mut self) {
        let (name, _) = self.next_names();
        self.log(format!("invite a friend, as {name}"));
        self.tab().go_to(&["18 Ghosts", "Play online", "Invite a friend"]);
        self.tab().send(Input::Type(name)).give("invite");
        self.browser.pass_seconds(1);
        let link = self.tab().share().fragment.unwrap();
        let token = self.friends_token();
        self.add_game(link.trim_start_matches("#game."), token);
    }

    fn join(&mut self) {
        let (name, friend) = self.next_names();
        self.log(format!("open {friend}'s invitation, and join as {name}"));
        let token = self.friends_token();
        let seat = self.rng.pick(&["a", "b"]);
        let (_, answer) =
            self.friends_request("", &token, &json!({"name": friend, "seat": seat, "token": token}));
        let id = serde_json::from_str::<Seated>(&answer).unwrap().id.to_string();
        self.tab().open("", &format!("{SITE}#game.{id}"));
        self.browser.pass_seconds(1);
        self.tab().send(Input::Type(name)).give("join");
        self.browser.pass_seconds(1);
        self.add_game(&id, token);
    }

    fn next_names(&self) -> (String, String) {
        let number = self.online_games.len() + 1;
        (format!("Ana{number}"), format!("Rui{number}"))
    }

    fn add_game(&mut self, id: &str, friends_token: String) {
        let (name, friend) = self.next_names();
        let heard = self.browser.network.state(id).expect("the new game is on the server");
        let seat = Seat::BOTH.into_iter().find(|&seat| heard.names[seat].as_ref() == Some(&name));
        self.arrive(Place::Online(self.online_games.len()));
        self.online_games.push(OnlineGame {
            id: id.to_owned(),
            name,
            friend,
            friends_token,
            seat: seat.expect("the player has a seat in the new game"),
            promises: Vec::new(),
            heard,
            is_discarded: false,
            is_lost: false,
            is_taken_over: false,
        });
    }

    fn return_to(&mut self, index: usize) {
        let game = &self.online_games[index];
        if game.is_discarded || game.is_taken_over {
            return;
        }
        let (title, link) = (game.title(), game.link());
        if !game.is_lost && self.rng.chance(1, 3) {
            self.log(format!("open the link of {title}"));
            self.tab().open("", &link);
        } else {
            let list = self.rng.pick(&[RECENT_GAMES, UNDER_WAY]).unwrap();
            self.log(format!("look for {title} in {list:?}"));
            self.tab().follow(list);
            let entries = self.tab().entries();
            let game = &self.online_games[index];
            if let Some(row) = entries.iter().position(|entry| game.is_named_in(&entry.about.spoken())) {
                self.tab().send(Input::Choose(row));
            }
        }
        self.shown_game();
    }

    fn begin_many_games(&mut self) {
        self.log(format!("begin {MANY_GAMES} games of 18 Ghosts at one screen"));
        for _ in 0..MANY_GAMES {
            let tab = self.tab().go_to(&["18 Ghosts", "Two players"]);
            // The first game shows the rules.
            tab.give_if_offered("close");
            tab.give("start").act("@a1".parse().unwrap());
        }
        self.tab().go_home();
        self.arrive(Place::Elsewhere);
    }
}
