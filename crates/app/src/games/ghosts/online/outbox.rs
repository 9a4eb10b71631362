//! What the player has done in a game, and the server may not have yet.

use masmorra_core::Seat;
use masmorra_ghosts::Action;
use masmorra_online::{GameLink, Play, State, TakeBack, Token};
use serde::{Deserialize, Serialize};

use super::call::Call;

/// The pending requests of one seat, from the earliest.
#[derive(Clone, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(super) struct Outbox(Vec<PendingRequest>);

#[derive(Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(super) enum PendingRequest {
    Play(Play),
    TakeBack(TakeBack),
    Resign,
    Rematch,
    /// Deletes an invitation.
    Withdraw,
}

impl PendingRequest {
    pub(super) fn call(self, link: &GameLink, token: Token) -> Call {
        let token = Some(token);
        match self {
            Self::Play(play) => Call::post(link.url("actions"), token, &play),
            Self::TakeBack(request) => Call::post(link.url("take-back"), token, &request),
            Self::Resign => Call::post(link.url("resign"), token, &()),
            Self::Rematch => Call::post(link.url("rematch"), token, &()),
            Self::Withdraw => Call::post(link.url("withdraw"), token, &()),
        }
    }

    /// Whether this is that request, or an action that follows on from it.
    fn depends_on(self, other: Self) -> bool {
        match (self, other) {
            (Self::Play(play), Self::Play(other)) => {
                self == Self::Play(other) || (play.take_backs == other.take_backs && play.index > other.index)
            }
            _ => self == other,
        }
    }
}

impl Outbox {
    pub(super) fn first(&self) -> Option<PendingRequest> {
        self.0.first().copied()
    }

    pub(super) fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    pub(super) fn contains(&self, request: PendingRequest) -> bool {
        self.0.contains(&request)
    }

    pub(super) fn add(&mut self, request: PendingRequest) {
        if !self.contains(request) {
            self.0.push(request);
        }
    }

    /// Adds the requests that only the other has.
    pub(super) fn merge(&mut self, other: &Self) {
        for &request in &other.0 {
            self.add(request);
        }
    }

    /// Drops a request that cannot be carried out, with those that depend on it.
    pub(super) fn reject(&mut self, request: PendingRequest) {
        if self.contains(request) {
            self.0.retain(|pending| !pending.depends_on(request));
        }
    }

    /// Drops what this state shows to be done, or to be overtaken, as by the player's other device.
    ///
    /// A request that is ahead of the state stays. Another copy of the program may have made it from a later one.
    pub(super) fn settle(&mut self, state: &State, seat: Option<Seat>) {
        let is_overtaken = |play: &Play| {
            let stored = state.actions.get(play.index);
            play.take_backs == Some(state.take_backs) && stored.is_some_and(|&stored| stored != play.action)
        };
        let overtaken: Vec<Play> = self.plays().filter(is_overtaken).collect();
        for play in overtaken {
            self.reject(PendingRequest::Play(play));
        }
        self.0.retain(|pending| match *pending {
            PendingRequest::Play(play) => {
                !state.is_over()
                    && (play.take_backs, play.index) >= (Some(state.take_backs), state.actions.len())
            }
            PendingRequest::TakeBack(request) => request.revision >= state.revision,
            PendingRequest::Resign => !state.is_over(),
            PendingRequest::Rematch => state.rematch.is_none() && state.rematch_asked_by != seat,
            PendingRequest::Withdraw => state.has_free_seat(),
        });
    }

    /// The state's actions, and then the pending ones that follow on from them.
    pub(super) fn actions_after(&self, state: &State) -> Vec<Action> {
        let mut actions = state.actions.clone();
        for play in self.plays() {
            if play.take_backs == Some(state.take_backs) && play.index == actions.len() {
                actions.push(play.action);
            }
        }
        actions
    }

    pub(super) fn has_only_actions(&self) -> bool {
        self.plays().count() == self.0.len()
    }

    fn plays(&self) -> impl Iterator<Item = Play> {
        self.0.iter().filter_map(|pending| match *pending {
            PendingRequest::Play(play) => Some(play),
            _ => None,
        })
    }
}
