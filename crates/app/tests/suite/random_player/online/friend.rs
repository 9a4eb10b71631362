//! What happens to online games far from the browser.

use masmorra_scene::Request;
use serde_json::{Value, json};

use crate::random_player::network::SITE;
use crate::random_player::player::Player;

impl Player {
    pub(crate) fn friends_step(&mut self) {
        if self.online_games.is_empty() {
            return;
        }
        if self.rng.chance(1, 50) {
            return self.lose_games();
        }
        let index = self.rng.index(self.online_games.len());
        let game = &self.online_games[index];
        let Some(state) = self.browser.network.state(&game.id) else { return };
        let seat = game.seat.other();
        let take_back = |step| json!({"step": step, "revision": state.revision});
        let asker = state.take_back.filter(|request| !request.declined).map(|request| request.by);
        let (words, request, body) = match self.rng.below(10) {
            _ if state.has_free_seat() => {
                ("joins".to_owned(), "join", json!({"name": game.friend, "token": game.friends_token}))
            }
            // A second rematch would have the first game's title.
            _ if state.is_over() && (state.rematch.is_some() || state.rematch_of.is_some()) => return,
            _ if state.is_over() => ("asks for a rematch".to_owned(), "rematch", Value::Null),
            0 => ("resigns".to_owned(), "resign", Value::Null),
            1 => ("asks to take back".to_owned(), "take-back", take_back("ask")),
            2..7 if asker == Some(game.seat) => {
                ("allows taking back".to_owned(), "take-back", take_back("accept"))
            }
            _ if state.to_act == Some(seat) => {
                let action = self.rng.pick(&state.legal).unwrap().to_string();
                (
                    format!("plays {action}"),
                    "actions",
                    json!({"index": state.actions.len(), "action": action}),
                )
            }
            _ => return,
        };
        let step = format!("{} {words} in {}", game.friend, game.title());
        let (path, token) = (format!("/{}/{request}", game.id), game.friends_token.clone());
        let (status, _) = self.friends_request(&path, &token, &body);
        if status == 200 {
            self.steps.push(step);
        }
    }

    pub(super) fn friends_token(&mut self) -> String {
        format!("{:016x}{:016x}", self.rng.bits(), self.rng.bits())
    }

    pub(super) fn friends_request(&mut self, path: &str, token: &str, body: &Value) -> (u16, String) {
        let url = format!("{SITE}api/games{path}");
        self.browser.network.post(&Request {
            url,
            bearer_token: Some(token.to_owned()),
            body: Some(body.to_string()),
        })
    }

    fn lose_games(&mut self) {
        self.steps.push("the server loses all its games".to_owned());
        self.browser.network.replace_server();
        self.online_games.iter_mut().for_each(|game| game.is_lost = true);
        self.recover();
    }
}
