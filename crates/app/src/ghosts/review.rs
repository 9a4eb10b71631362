//! Going over a finished game with the engine.

use std::time::Duration;

use masmorra_core::{Dir, Session};
use masmorra_ghosts::{Action, Ghosts, Verdict};

use super::thinking::Opinion;
use super::{Castle, thinking, words};
use crate::job::{POLL, Pending};

use crate::screen::{Context, Frame, Progress, Screen};
use crate::share::Share;
use crate::stage::Stage;
use crate::texts::Texts;
use crate::{Ink, Input, Key, Line, Recording, Scene, Sprite};

/// The castle stands before the action that is judged, so that the better one can be marked on it.
pub(crate) struct Review {
    castle: Castle,
    judgements: Option<Pending<Vec<Opinion>>>,
    /// Whether the judgements have arrived.
    ready: bool,
}

impl Review {
    pub(crate) fn new(mut session: Session<Ghosts>) -> Self {
        session.seek(0);
        Self { castle: Castle::new(session), judgements: None, ready: false }
    }

    fn judgements(&self) -> &[Opinion] {
        self.judgements.as_ref().and_then(Pending::get).filter(|_| self.ready).map_or(&[], Vec::as_slice)
    }

    fn mistakes(&self) -> impl DoubleEndedIterator<Item = usize> {
        (0..self.judgements().len()).filter(|&index| self.judgements()[index].verdict != Verdict::Sound)
    }

    fn jump(&mut self, cursor: Option<usize>) {
        if let Some(cursor) = cursor {
            self.castle.seek(cursor);
        }
    }

    fn comment(&self, judgement: &Opinion, texts: &Texts) -> Line {
        let name = &self.castle.shown_names(texts)[judgement.seat as usize];
        let played = say!(
            texts,
            "review-played",
            name = name.as_str(),
            action = words::action(judgement.played, texts),
            chance = judgement.chance
        );
        let verdict = if judgement.verdict == Verdict::Blunder { "review-blunder" } else { "review-mistake" };
        let better = say!(
            texts,
            verdict,
            action = words::action(judgement.best, texts),
            chance = judgement.chance_with_best
        );
        let line = Line::new(Ink::Plain, played);
        if judgement.verdict == Verdict::Sound { line } else { line.sentence(Ink::Bad, better) }
    }
}

impl Screen for Review {
    fn input(&mut self, input: Input, cx: &mut Context) {
        let cursor = self.castle.session().cursor();
        match input.key().and_then(Key::dir) {
            Some(Dir::Right) => _ = self.castle.redo(cx),
            Some(Dir::Left) => self.jump(cursor.checked_sub(1)),
            Some(Dir::Down) => {
                let next = self.mistakes().find(|&index| index > cursor);
                self.jump(next);
            }
            Some(Dir::Up) => {
                let previous = self.mistakes().rfind(|&index| index < cursor);
                self.jump(previous);
            }
            None if input == Input::Press(Key::Escape) => cx.leave(),
            None => {}
        }
    }

    fn advance(&mut self, cx: &mut Context) {
        let session = self.castle.session();
        let arrived = self
            .judgements
            .get_or_insert_with(|| thinking::review(session, &mut cx.out.jobs))
            .get()
            .is_some();
        if arrived && !std::mem::replace(&mut self.ready, true) && self.castle.session().cursor() == 0 {
            let first = self.mistakes().next();
            self.jump(first);
        }
    }

    fn wake(&self, now: Duration) -> Option<Duration> {
        (!self.ready).then_some(now + POLL)
    }

    fn next_frame(&self, now: Duration) -> Option<Duration> {
        self.castle.wake(now)
    }

    fn scene(&self, frame: &Frame) -> Scene {
        let (texts, session, mut scene) = (frame.texts, self.castle.session(), self.castle.scene(frame));
        let (number, actions) = (session.cursor(), session.record().actions.len());
        scene.title = say!(
            texts,
            "review-title",
            number = (number + 1).min(actions),
            actions = actions,
            mistakes = self.mistakes().count()
        );
        if !self.ready {
            (scene.title, scene.message) =
                (say!(texts, "ghosts"), Line::new(Ink::Accent, say!(texts, "review-thinking")).centre());
        }
        if let Some((judgement, board)) = self.judgements().get(number).zip(scene.board.as_mut()) {
            scene.message = self.comment(judgement, texts).centre();
            let rooms = |action| match action {
                Action::Place(room) => vec![room.pos()],
                Action::Move { from, to } => vec![from.pos(), to.pos()],
                Action::Release(_) | Action::Pass => Vec::new(),
            };
            board.highlights = rooms(judgement.played).into_iter().map(|pos| (pos, Sprite::Cursor)).collect();
            let better = rooms(judgement.best).into_iter().filter(|_| judgement.verdict != Verdict::Sound);
            board.highlights.extend(better.map(|pos| (pos, Sprite::Target)));
        }
        let steps = [
            (Dir::Right, "do-step"),
            (Dir::Left, "do-step-back"),
            (Dir::Down, "do-next-mistake"),
            (Dir::Up, "do-previous-mistake"),
        ];
        scene.buttons = steps.into_iter().map(|(dir, label)| frame.button(Key::Arrow(dir), label)).collect();
        scene.buttons.extend(frame.help_and_leave());
        scene
    }

    fn help(&self, texts: &Texts) -> Vec<Vec<Line>> {
        self.castle.help(texts)
    }

    fn shared(&self) -> Option<Share> {
        Some(Share::game("share-replay", Recording::Ghosts(self.castle.session().clone()).at(usize::MAX)))
    }

    fn progress(&self) -> Progress {
        Progress::Over
    }

    fn record(&self) -> Option<String> {
        Some(self.castle.session().record().to_string())
    }
}
