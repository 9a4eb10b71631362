//! What a fight would bring, before it is made.

use masmorra_core::Game;
use masmorra_ghosts::{Action, Event, Ghost, Ghosts, Outcome, Room, Setup, View};
use masmorra_scene::{Board, Ink, Mood, Sprite, Text};

use super::art::{hue, sprite};
use super::{Players, words};
use crate::shell::Texts;

pub(super) struct Forecast {
    /// The room that is attacked.
    pub(super) room: Room,
    defender: Ghost,
    loser: Ghost,
    events: Vec<Event>,
    outcome: Option<Outcome>,
}

impl Forecast {
    /// One for each fight that the ghost in this room can start.
    pub(super) fn all_from(from: Room, view: View) -> Vec<Self> {
        Room::all().filter_map(|to| Self::of(from, to, view)).collect()
    }

    /// The fight is played out on a copy, so that the rules alone say what comes of it.
    fn of(from: Room, to: Room, view: View) -> Option<Self> {
        let defender = view.position.ghost_at(to)?;
        let mut game = Ghosts::new(&Setup { variant: view.variant, position: view.position });
        let mut events = Vec::new();
        game.play(Action::Move { from, to }, |event| events.push(event)).ok()?;
        let loser = events.iter().find_map(|&event| match event {
            Event::Fought { loser, .. } => Some(loser),
            _ => None,
        })?;
        Some(Self { room: to, defender, loser, events, outcome: game.status().outcome() })
    }

    /// Gives the defender the face of one that is about to lose, or to win.
    pub(super) fn show_on(&self, board: &mut Board) {
        let mood = if self.loser == self.defender { Mood::Beaten } else { Mood::Fierce };
        for piece in &mut board.pieces {
            if piece.spot.cell == self.room.pos() && piece.sprite == sprite(self.defender) {
                piece.sprite = Sprite::MoodyGhost(self.defender.owner, hue(self.defender.colour), mood);
            }
        }
    }

    /// Adds it in few words, so that all four of a ghost's fights can be told at once.
    pub(super) fn add_in_brief(&self, text: Text, players: &Players, texts: &Texts) -> Text {
        let (ink, id) = if self.loser == self.defender {
            (Ink::Good, "forecast-brief-win")
        } else {
            (Ink::Bad, "forecast-brief-loss")
        };
        let mut text = text.sentence(ink, say!(texts, id, room = self.room.to_string()));
        for ghost in self.escapes() {
            text = words::add_fate(text, ghost, (Ink::Strong, "ghosts-brief-escape"), players, texts);
        }
        self.add_outcome(text.words(Ink::Plain, "."), players, texts)
    }

    pub(super) fn add_in_full(&self, text: Text, players: &Players, texts: &Texts) -> Text {
        let id = if self.loser == self.defender { "forecast-win" } else { "forecast-loss" };
        let mut text =
            text.sentence(Ink::Accent, say!(texts, id, colour = words::colour(self.loser.colour, texts)));
        for ghost in self.escapes() {
            text = text.sentence(Ink::Strong, words::about_ghost("forecast-escape", ghost, players, texts));
        }
        self.add_outcome(text, players, texts)
    }

    fn add_outcome(&self, text: Text, players: &Players, texts: &Texts) -> Text {
        let sentence = match self.outcome {
            Some(Outcome::Won(seat)) => {
                say!(texts, "forecast-game-won", name = players.shown_name(seat, texts))
            }
            Some(Outcome::Drawn(_)) => say!(texts, "forecast-game-drawn"),
            None => return text,
        };
        text.sentence(Ink::Strong, sentence)
    }

    fn escapes(&self) -> impl Iterator<Item = Ghost> {
        self.events.iter().filter_map(|&event| match event {
            Event::Escaped { ghost, .. } => Some(ghost),
            _ => None,
        })
    }
}
