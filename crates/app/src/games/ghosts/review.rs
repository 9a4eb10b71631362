//! Going over a finished game with the engine.

use std::time::Duration;

use masmorra_core::{Dir, Pos};
use masmorra_ghosts::{Action, Ghosts, Verdict};
use masmorra_scene::Shortcut::Arrow;
use masmorra_scene::{Board, Command, Ink, Input, Item, Scene, Sprite, Text};

use super::tasks::{ReviewGame, ReviewedAction};
use super::{Castle, art, panel, words};
use crate::shell::commands::{STEP, STEP_BACK};
use crate::shell::{AnyPlaythrough, Context, Frame, POLL, Pending, Playthrough, Screen, Stage, Texts};

const NEXT_MISTAKE: Command = Command::new("next-mistake", &[Arrow(Dir::Down)]).repeating();
const PREVIOUS_MISTAKE: Command = Command::new("previous-mistake", &[Arrow(Dir::Up)]).repeating();

/// The castle stands before the action that is judged, so that the better one can be marked on it.
pub(super) struct Review {
    castle: Castle,
    review: Pending<ReviewGame>,
    /// Whether the screen has seen the review arrive.
    is_ready: bool,
}

impl Review {
    pub(super) fn open(replay: Playthrough<Ghosts>, cx: &mut Context) -> Self {
        Self { review: cx.start(ReviewGame::new(&replay)), castle: Castle::new(replay), is_ready: false }
    }

    fn reviewed(&self) -> &[ReviewedAction] {
        self.review.result().map_or(&[], Vec::as_slice)
    }

    /// The indices of the actions that were not sound.
    fn mistakes(&self) -> Vec<usize> {
        (0..self.reviewed().len()).filter(|&index| self.reviewed()[index].verdict != Verdict::Sound).collect()
    }

    fn jump(&mut self, cursor: Option<usize>) {
        if let Some(cursor) = cursor {
            self.castle.seek(cursor);
        }
    }

    fn comment(&self, reviewed: &ReviewedAction, texts: &Texts) -> Text {
        let name = self.castle.name(reviewed.seat, texts);
        let action = words::action(reviewed.played, texts);
        let played = say!(texts, "review-played", name = name, action = action, chance = reviewed.percent);
        let comment = Text::new(Ink::Plain, played);
        let id = match reviewed.verdict {
            Verdict::Sound => return comment,
            Verdict::Mistake => "review-mistake",
            Verdict::Blunder => "review-blunder",
        };
        let best = words::action(reviewed.best, texts);
        comment.sentence(Ink::Bad, say!(texts, id, action = best, chance = reviewed.percent_with_best))
    }

    /// The actions up to the one that is judged, with the marks that chess gives to mistakes.
    fn log(&self, texts: &Texts) -> Item {
        let shown = self.reviewed().iter().take(self.castle.game().cursor() + 1);
        let line = |(number, reviewed): (usize, &ReviewedAction)| {
            let (ink, mark) = match reviewed.verdict {
                Verdict::Sound => (Ink::Plain, ""),
                Verdict::Mistake => (Ink::Bad, "?"),
                Verdict::Blunder => (Ink::Bad, "??"),
            };
            let action = words::action(reviewed.played, texts);
            Text::with_icon(art::side(reviewed.seat), Ink::Dim, format!("{number}."))
                .sentence(ink, action + mark)
        };
        Item::Log((1..).zip(shown).map(line).collect())
    }
}

impl Screen for Review {
    fn input(&mut self, input: Input, cx: &mut Context) {
        let cursor = self.castle.game().cursor();
        match input {
            Input::Command(STEP) => {
                self.castle.redo(cx);
            }
            Input::Command(STEP_BACK) => self.jump(cursor.checked_sub(1)),
            Input::Command(NEXT_MISTAKE) => {
                self.jump(self.mistakes().into_iter().find(|&index| index > cursor))
            }
            Input::Command(PREVIOUS_MISTAKE) => {
                self.jump(self.mistakes().into_iter().rfind(|&index| index < cursor))
            }
            _ => {}
        }
    }

    fn advance(&mut self, _cx: &mut Context) {
        if !self.is_ready && self.review.result().is_some() {
            self.is_ready = true;
            if self.castle.game().cursor() == 0 {
                self.jump(self.mistakes().first().copied());
            }
        }
    }

    fn wake(&self, now: Duration) -> Option<Duration> {
        (!self.is_ready).then_some(now + POLL)
    }

    fn next_frame(&self, now: Duration) -> Option<Duration> {
        self.castle.next_frame(now)
    }

    fn scene(&self, frame: &Frame) -> Scene {
        let (texts, game) = (frame.texts, self.castle.game());
        let mut scene = self.castle.scene(frame);
        scene.panel = panel::players(game, texts);
        scene.panel.push(self.log(texts));
        scene.buttons = frame.buttons([STEP, STEP_BACK, NEXT_MISTAKE, PREVIOUS_MISTAKE]);
        scene.buttons.extend(frame.help_and_leave());
        if !self.is_ready {
            scene.message = Text::new(Ink::Accent, say!(texts, "review-thinking"));
            return scene;
        }
        let actions = game.all_actions().len();
        let number = (game.cursor() + 1).min(actions);
        scene.title =
            say!(texts, "review-title", number = number, actions = actions, mistakes = self.mistakes().len());
        if let Some(reviewed) = self.reviewed().get(game.cursor())
            && let Some(board) = &mut scene.board
        {
            scene.message = self.comment(reviewed, texts);
            mark(board, reviewed.played, Sprite::Cursor);
            if reviewed.verdict != Verdict::Sound {
                mark(board, reviewed.best, Sprite::Target);
            }
        }
        scene
    }

    fn help(&self, texts: &Texts) -> Vec<Vec<Item>> {
        self.castle.rules(texts)
    }

    fn game(&self) -> Option<&dyn AnyPlaythrough> {
        Some(self.castle.game())
    }
}

fn mark(board: &mut Board, action: Action, sprite: Sprite) {
    let cells: Vec<Pos> = match action {
        Action::Place(room) => vec![room.pos()],
        Action::Move { from, to } => vec![from.pos(), to.pos()],
        Action::Release(_) | Action::Pass => Vec::new(),
    };
    board.highlights.extend(cells.into_iter().map(|pos| (pos, sprite)));
}
