//! A game on show. Playing, watching an agent and replaying a record all draw through the same stage.

use std::time::Duration;

use masmorra_core::{Game, Session};

use crate::screen::{Frame, Progress};
use crate::texts::Texts;
use crate::{Button, Ink, Key, Line, Scene, Sprite};

type Action<S> = <<S as Stage>::Game as Game>::Action;
type Event<S> = <<S as Stage>::Game as Game>::Event;
type Refusal<S> = <<S as Stage>::Game as Game>::Refusal;

/// A session, with the animations that are catching up with it.
pub(crate) trait Stage {
    type Game: Game;

    /// The time between actions that suits an onlooker.
    const PACE: Duration;

    fn session(&self) -> &Session<Self::Game>;

    fn session_mut(&mut self) -> &mut Session<Self::Game>;

    /// Starts the animations for an action that was just played.
    fn animate(&mut self, events: Vec<Event<Self>>, now: Duration);

    /// Drops all animations, because the session has jumped.
    fn settle(&mut self);

    /// When the picture changes next, unless it is still.
    fn wake(&self, now: Duration) -> Option<Duration>;

    /// The game, with no buttons.
    fn scene(&self, frame: &Frame) -> Scene;

    fn help(&self, texts: &Texts) -> Vec<Vec<Line>>;

    /// Handles a key that changes only how the game is shown. False if it is no such key.
    fn press(&mut self, _key: Key) -> bool {
        false
    }

    /// The buttons for those keys.
    fn buttons(&self, _frame: &Frame) -> Vec<Button> {
        Vec::new()
    }

    fn play(&mut self, action: Action<Self>, now: Duration) -> Result<(), Refusal<Self>> {
        let mut events = Vec::new();
        self.session_mut().play(action, |event| events.push(event))?;
        self.animate(events, now);
        Ok(())
    }

    fn redo(&mut self, now: Duration) -> bool {
        let mut events = Vec::new();
        let redone = self.session_mut().redo(|event| events.push(event)).is_some();
        if redone {
            self.animate(events, now);
        }
        redone
    }

    fn undo(&mut self) {
        if self.session_mut().undo() {
            self.settle();
        }
    }

    fn is_over(&self) -> bool {
        self.session().game().status().is_over()
    }

    fn progress(&self) -> Progress {
        match self.session().cursor() {
            _ if self.is_over() => Progress::Over,
            0 => Progress::Untouched,
            _ => Progress::Underway,
        }
    }

    /// The record of the game as it stands, without actions that were taken back.
    fn record(&self) -> String {
        let mut record = self.session().record().clone();
        record.actions.truncate(self.session().cursor());
        record.to_string()
    }
}

/// A page of help: a heading, and paragraphs that each hang from an icon.
pub(crate) fn help_page(texts: &Texts, heading_id: &str, rules: &[(Sprite, &str)]) -> Vec<Line> {
    let heading = Line::new(Ink::Accent, say!(texts, heading_id)).centre();
    let rule =
        |&(icon, id): &(Sprite, &str)| [Line::default(), Line::with_icon(icon, Ink::Plain, say!(texts, id))];
    std::iter::once(heading).chain(rules.iter().flat_map(rule)).collect()
}
