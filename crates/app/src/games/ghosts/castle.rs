//! How a game of 18 Ghosts looks.

pub(super) mod animations;
mod stage;

use std::time::Duration;

use masmorra_core::{Seat, Status};
use masmorra_ghosts::{Action, CASTLE_SIZE, Event, Ghosts, Outcome, Position, Variant};
use masmorra_scene::{Board, BoardKind, Ink, Spot, Sprite, Text};

use super::move_list::{self, PlayedAction};
use super::{Players, puzzles, source, words};
use crate::shell::{Playthrough, Texts};

pub(crate) struct Castle {
    game: Playthrough<Ghosts>,
    /// The last action's events, which are shown one after another from `acted_at`.
    events: Vec<Event>,
    acted_at: Duration,
    /// Of the whole record, whose actions may go on after the cursor.
    move_list: Vec<PlayedAction>,
}

impl Castle {
    pub(super) fn players(&self) -> &Players {
        self.game.source().players()
    }

    pub(super) fn name(&self, seat: Seat, texts: &Texts) -> String {
        self.players().shown_name(seat, texts)
    }

    pub(super) fn position(&self) -> Position {
        self.game.view().position
    }

    /// Unlike the rules, it knows of a resignation.
    pub(super) fn status(&self) -> Status<Outcome> {
        source::status(&self.game)
    }

    pub(super) fn outcome(&self) -> Option<Outcome> {
        self.status().outcome()
    }

    /// Leaves out the last action's first animation, for a ghost that the player has carried there.
    pub(super) fn skip_walk(&mut self) {
        if let Some(&walk) = self.events.first() {
            self.acted_at = self.acted_at.saturating_sub(animations::length(walk));
        }
    }

    pub(super) fn move_list(&self) -> &[PlayedAction] {
        &self.move_list
    }

    /// What the last action did, in words. If it was not seen, as in a game just opened, its whole turn is told.
    pub(super) fn news(&self, texts: &Texts) -> Text {
        if self.events.is_empty() {
            move_list::last_turn(&self.move_list[..self.game.cursor()], self.players(), texts)
        } else {
            words::events(&self.events, self.players(), texts)
        }
    }

    /// Adds who won and why, once the game is over.
    pub(super) fn add_result(&self, text: Text, texts: &Texts) -> Text {
        let Some(outcome) = self.outcome() else { return text };
        let reason = match source::resigned(&self.game) {
            Some(seat) => say!(texts, "ghosts-resigned", name = self.name(seat, texts)),
            None => words::reason(outcome, self.game.view().variant, texts),
        };
        text.sentence(Ink::Good, words::headline(outcome, self.players(), texts)).sentence(Ink::Good, reason)
    }

    pub(in crate::games) fn board_at(&self, now: Duration) -> Board {
        let mut board = Board::new(CASTLE_SIZE, BoardKind::Rooms { upwards: false }, Spot::default());
        let age = now.saturating_sub(self.acted_at);
        animations::draw(&mut board, &self.position(), &self.events, self.winner(), age);
        // From the actions rather than the events, so that the marks outlast an undo or a load.
        match self.game.actions().last() {
            Some(Action::Place(room)) => board.tiles.push((room.pos(), Sprite::LastAction)),
            Some(Action::Move { from, to }) => {
                board.tiles.extend([(from.pos(), Sprite::Vacated), (to.pos(), Sprite::LastAction)]);
            }
            _ => {}
        }
        board
    }

    /// A solved puzzle looks and sounds like a win, though its game may be open.
    fn shown_outcome(&self) -> Option<Outcome> {
        if puzzles::is_solved(&self.game) { Some(Outcome::Won(Seat::A)) } else { self.outcome() }
    }

    fn winner(&self) -> Option<Seat> {
        match self.shown_outcome()? {
            Outcome::Won(seat) => Some(seat),
            Outcome::Drawn(_) => None,
        }
    }

    fn is_quick(&self) -> bool {
        self.game.view().variant == Variant::Quick
    }
}
