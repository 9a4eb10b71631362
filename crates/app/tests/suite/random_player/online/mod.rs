//! Online games against friends who play from elsewhere, by plain requests.
//!
//! The server says how each game stands. The model adds what the screens have promised to send it.

mod checks;
mod friend;
mod steps;

use masmorra_core::{Seat, Session};
use masmorra_ghosts::{Action, Ghosts, Setup};
use masmorra_online::State;
use masmorra_scene::Sprite;

use super::network::SITE;
use super::tab::Tab;

const RECENT_GAMES: &[&str] = &["18 Ghosts", "Recent games"];
/// The entry is missing while the first screen itself lists them all.
const UNDER_WAY: &[&str] = &["All under way"];

pub(super) struct OnlineGame {
    id: String,
    /// The player's name in it, which is that of no other game but its rematch.
    name: String,
    friend: String,
    friends_token: String,
    /// The player's.
    seat: Seat,
    /// What the server is yet to be seen to have.
    promises: Vec<Promise>,
    /// The state when the tabs were last in step with the server.
    heard: State,
    is_discarded: bool,
    /// Whether the server has lost it.
    is_lost: bool,
    /// Whether the player has gone on with it at one screen after that.
    is_taken_over: bool,
}

#[derive(Debug)]
enum Promise {
    /// All the actions on the screen, of which the last is the new one.
    Actions(Vec<Action>),
    /// A request to take back, or the answer to one.
    TakeBack,
    Resign,
    Discard,
    Rematch,
}

impl OnlineGame {
    fn link(&self) -> String {
        format!("{SITE}#game.{}", self.id)
    }

    fn title(&self) -> String {
        match self.seat {
            Seat::A => format!("{} v {}", self.name, self.friend),
            Seat::B => format!("{} v {}", self.friend, self.name),
        }
    }

    /// Until the tabs have heard of the friend, an entry has only the player's name.
    fn is_named_in(&self, words: &str) -> bool {
        words.contains(&if self.heard.has_free_seat() { self.name.clone() } else { self.title() })
    }

    fn is_shown_in(&self, tab: &Tab) -> bool {
        tab.reload_link() == Some(self.link())
    }

    /// Whether the player has given it up, or tried to.
    fn is_abandoned(&self) -> bool {
        let is_resigning = self.promises.iter().any(|promise| matches!(promise, Promise::Resign));
        is_resigning || self.is_discarded
    }

    /// Whether the server has done what was promised, or something else has come first.
    fn is_kept(&self, promise: &Promise, state: Option<&State>) -> bool {
        let Some(state) = state else { return self.is_discarded };
        match promise {
            Promise::Actions(actions) => {
                let is_behind = state.actions.len() < actions.len() && actions.starts_with(&state.actions);
                !is_behind || state.is_over() || state.take_backs != self.heard.take_backs
            }
            Promise::TakeBack => state.revision > self.heard.revision,
            Promise::Resign => state.is_over(),
            Promise::Discard => !state.has_free_seat(),
            Promise::Rematch => state.rematch.is_some() || state.rematch_asked_by == Some(self.seat),
        }
    }
}

fn shown_session(tab: &Tab) -> Session<Ghosts> {
    let board = tab.scene().board.expect("an online game shows its castle");
    let has_ghosts =
        board.sprites().any(|piece| matches!(piece.sprite, Sprite::Ghost(..) | Sprite::MoodyGhost(..)));
    if has_ghosts { tab.session() } else { Session::new(Setup::default()) }
}
