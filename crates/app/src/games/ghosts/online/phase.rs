//! What an online game is waiting for, as the menu and the alerts tell it.

use masmorra_core::{Game, Seat, Status};
use masmorra_ghosts::{Ghosts, Setup};
use masmorra_online::State;

use super::outbox::{Outbox, PendingRequest};
use super::server_copy::ServerCopy;
use crate::shell::Texts;

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Phase {
    /// The server has never been heard, or the player has no seat.
    Unknown,
    Inviting,
    Discarding,
    YourTurn,
    TheirTurn,
    TakeBackWanted,
    /// The player has done all that they can, and the server has yet to confirm it.
    Unsent,
    Missing,
    Over,
    RematchAsked,
    RematchOffered,
}

impl Phase {
    pub(super) fn of(copy: &ServerCopy, seat: Seat, outbox: &Outbox) -> Self {
        match &copy.state {
            _ if copy.is_missing => Self::Missing,
            _ if outbox.contains(PendingRequest::Withdraw) => Self::Discarding,
            _ if !outbox.has_only_actions() => Self::Unsent,
            None if outbox.is_empty() => Self::Unknown,
            None => Self::Unsent,
            Some(state) if state.has_free_seat() => Self::Inviting,
            Some(state) if state.is_over() => match state.rematch_asked_by {
                Some(asker) if state.rematch.is_none() && asker == seat => Self::RematchAsked,
                Some(_) if state.rematch.is_none() => Self::RematchOffered,
                _ => Self::Over,
            },
            Some(state) => Self::in_play(state, seat, outbox),
        }
    }

    fn in_play(state: &State, seat: Seat, outbox: &Outbox) -> Self {
        let mut game = Ghosts::new(&Setup { variant: state.variant, ..Setup::default() });
        let is_legal = outbox.actions_after(state).into_iter().all(|action| game.play(action, drop).is_ok());
        if is_legal && game.status() == Status::ToAct(seat) {
            Self::YourTurn
        } else if !outbox.is_empty() {
            Self::Unsent
        } else if state.take_back.is_some_and(|request| request.by != seat && !request.declined) {
            Self::TakeBackWanted
        } else {
            Self::TheirTurn
        }
    }

    /// Whether the opponent waits for the player. An offer of a rematch can be left unanswered, so it is not counted.
    pub(super) fn awaits_player(self) -> bool {
        matches!(self, Self::YourTurn | Self::TakeBackWanted)
    }

    /// A word or two for the menu. `None` where the save alone says all that is known.
    pub(super) fn label(self, texts: &Texts) -> Option<String> {
        Some(match self {
            Self::Unknown | Self::Over => return None,
            Self::Inviting => say!(texts, "phase-inviting"),
            Self::Discarding => say!(texts, "phase-discarding"),
            Self::YourTurn | Self::TakeBackWanted => say!(texts, "phase-your-turn"),
            Self::TheirTurn => say!(texts, "phase-their-turn"),
            Self::Unsent => say!(texts, "phase-unsent"),
            Self::Missing => say!(texts, "phase-missing"),
            Self::RematchAsked => say!(texts, "phase-rematch-asked"),
            Self::RematchOffered => say!(texts, "phase-rematch-offered"),
        })
    }

    /// What to tell the player when a game against `name` comes to this phase from `before`, if anything.
    pub(super) fn news(self, before: Self, name: &str, texts: &Texts) -> Option<String> {
        Some(match (before, self) {
            _ if before == self => return None,
            (_, Self::YourTurn) => say!(texts, "news-your-turn", name = name),
            (_, Self::TakeBackWanted) => say!(texts, "news-take-back", name = name),
            (_, Self::RematchOffered) => say!(texts, "online-rematch-offered", name = name),
            (Self::Inviting, Self::TheirTurn) => say!(texts, "news-joined", name = name),
            (Self::YourTurn | Self::TheirTurn | Self::TakeBackWanted, Self::Over) => {
                say!(texts, "news-over", name = name)
            }
            _ => return None,
        })
    }
}
