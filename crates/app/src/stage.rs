//! A game on show. Playing, watching an agent and replaying a record all draw through the same stage.

use std::time::Duration;

use masmorra_core::{Game, Session};

use crate::screen::{Context, Frame, Progress};
use crate::sound::Audible;
use crate::texts::Texts;
use crate::{Button, Ink, Key, Line, Scene, Sound, Sprite};

/// The key under which a record notes how often the player took something back.
pub(crate) const UNDOS_NOTE: &str = "undos";

type Action<S> = <<S as Stage>::Game as Game>::Action;
type Event<S> = <<S as Stage>::Game as Game>::Event;
type Refusal<S> = <<S as Stage>::Game as Game>::Refusal;

/// A session, with the animations that are catching up with it.
pub(crate) trait Stage {
    type Game: Audible;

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

    fn play(&mut self, action: Action<Self>, cx: &mut Context) -> Result<(), Refusal<Self>> {
        let mut events = Vec::new();
        self.session_mut().play(action, |event| events.push(event))?;
        self.present(events, cx);
        Ok(())
    }

    fn redo(&mut self, cx: &mut Context) -> bool {
        let mut events = Vec::new();
        let redone = self.session_mut().redo(|event| events.push(event)).is_some();
        if redone {
            self.present(events, cx);
        }
        redone
    }

    fn present(&mut self, events: Vec<Event<Self>>, cx: &mut Context) {
        cx.out.cues.extend(self.session().game().cues(&events));
        cx.changed();
        self.animate(events, cx.now);
    }

    /// Jumps to another moment of a game that is only being looked at.
    fn seek(&mut self, cursor: usize) {
        self.session_mut().seek(cursor);
        self.settle();
    }

    /// Takes back the actions after so many, and marks the game for it.
    fn take_back(&mut self, cursor: usize, cx: &mut Context) {
        if cursor < self.session().cursor() {
            let undos = undos(self.session()).saturating_add(1);
            self.session_mut().set_note(UNDOS_NOTE, &undos.to_string());
            self.seek(cursor);
            cx.sound(Sound::Undo);
            cx.changed();
        }
    }

    fn can_redo(&self) -> bool {
        self.session().cursor() < self.session().record().actions.len()
    }

    /// Undo and redo, as far as there is something for them to do.
    fn undo_buttons(&self, frame: &Frame) -> Vec<Button> {
        let undo = (self.session().cursor() > 0).then(|| frame.letter_button('u', "do-undo"));
        undo.into_iter().chain(self.can_redo().then(|| frame.letter_button('y', "do-redo"))).collect()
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
        self.session().played().to_string()
    }
}

pub(crate) fn undos<G: Game>(session: &Session<G>) -> u32 {
    noted(session, UNDOS_NOTE).unwrap_or(0)
}

/// The value under a key of a record's notes, unless it is missing or makes no sense.
pub(crate) fn noted<G: Game, T: std::str::FromStr>(session: &Session<G>, key: &str) -> Option<T> {
    session.record().note(key)?.parse().ok()
}

/// Puts the number of undos, if there were any, before a status.
pub(crate) fn mark_undos<G: Game>(scene: &mut Scene, session: &Session<G>, texts: &Texts) {
    if let count @ 1.. = undos(session) {
        let mark = Line::new(Ink::Dim, format!("{}  ", say!(texts, "undos", count = count.min(999))));
        scene.status = mark.then(std::mem::take(&mut scene.status));
    }
}

/// A page of help: a heading, and paragraphs that each hang from an icon.
pub(crate) fn help_page(texts: &Texts, heading_id: &str, rules: &[(Sprite, &str)]) -> Vec<Line> {
    let heading = Line::new(Ink::Accent, say!(texts, heading_id)).centre();
    let rule =
        |&(icon, id): &(Sprite, &str)| [Line::default(), Line::with_icon(icon, Ink::Plain, say!(texts, id))];
    std::iter::once(heading).chain(rules.iter().flat_map(rule)).collect()
}
