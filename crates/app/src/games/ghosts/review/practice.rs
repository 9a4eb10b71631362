//! Learning from mistakes: at each one in turn, the player looks for a better action.

use masmorra_core::Seat;
use masmorra_ghosts::{Action, Ghosts};
use masmorra_scene::Shortcut::{Char, Enter, Space};
use masmorra_scene::{Button, Command, Ink, Input, Item, Scene, Sound, Text};

use super::judgements::Judgements;
use super::scratch_board::ScratchBoard;
use super::{BACK_TO_GAME, BETTER, mark};
use crate::games::ghosts::tasks::{JudgeActions, ReviewedAction};
use crate::games::ghosts::{art, commands, panel, words};
use crate::shell::commands::CONFIRM;
use crate::shell::help::rules_page;
use crate::shell::{Context, Frame, Pending, Playthrough, Stage, Texts};

/// An action is right if its chance is within so many points of the best one's. The help gives this number.
const TOLERANCE: u32 = 5;

const SOLUTION: Command = Command::new("solution", &[Char('h')]);
const SKIP: Command = Command::new("skip", &[Char('n')]);
const TRY_AGAIN: Command = Command::new("try-again", &[Enter, Space, Char('u')]);
const CONTINUE: Command = Command::new("continue", CONFIRM);
const RESTART: Command = Command::new("restart", CONFIRM);

pub(super) struct Practice {
    pub(super) board: ScratchBoard,
    /// The player whose mistakes they are, unless they are those of both.
    filter: Option<Seat>,
    /// The index in the game of the mistake on show.
    index: usize,
    mistake: ReviewedAction,
    /// The number of mistakes at which the player has found a better action.
    found: usize,
    step: Step,
}

enum Step {
    Asking,
    Judging(Pending<JudgeActions>),
    /// With the chance that the player's action gives, as has `Right`.
    Wrong(u32),
    Right(u32),
    Shown,
    /// Past the last mistake that the review has found so far.
    End,
}

impl Practice {
    /// Begins at the first mistake, if there is one.
    pub(super) fn open(
        game: &Playthrough<Ghosts>,
        judgements: &Judgements,
        filter: Option<Seat>,
    ) -> Option<Self> {
        let (index, mistake) = judgements.mistakes(filter).next()?;
        let board = ScratchBoard::before(index, game);
        Some(Self { board, filter, index, mistake, found: 0, step: Step::Asking })
    }

    pub(super) fn index(&self) -> usize {
        self.index
    }

    pub(super) fn is_searching(&self) -> bool {
        matches!(self.step, Step::Judging(_))
    }

    /// A tap means something else at each step.
    fn go_to(&mut self, step: Step, cx: &mut Context) {
        self.step = step;
        self.board.picker.clear();
        cx.new_epoch();
    }

    fn next_mistake(&self, judgements: &Judgements) -> Option<(usize, ReviewedAction)> {
        judgements.mistakes(self.filter).find(|&(index, _)| index > self.index)
    }

    fn go_on(&mut self, game: &Playthrough<Ghosts>, judgements: &Judgements, cx: &mut Context) {
        let Some((index, mistake)) = self.next_mistake(judgements) else { return self.go_to(Step::End, cx) };
        self.index = index;
        self.mistake = mistake;
        self.board.castle = ScratchBoard::before(index, game).castle;
        self.go_to(Step::Asking, cx);
    }

    fn judge(&mut self, action: Action, cx: &mut Context) {
        if action == self.mistake.best {
            self.settle(self.mistake.percent_with_best, cx);
        } else if action == self.mistake.played {
            self.settle(self.mistake.percent, cx);
        } else {
            let task = JudgeActions::new(self.board.castle.game(), self.index..self.index + 1);
            let pending = cx.start(task);
            self.go_to(Step::Judging(pending), cx);
        }
    }

    fn settle(&mut self, percent: u32, cx: &mut Context) {
        if percent + TOLERANCE >= self.mistake.percent_with_best {
            self.found += 1;
            cx.sound(Sound::Choose);
            self.go_to(Step::Right(percent), cx);
        } else {
            cx.sound(Sound::Refuse);
            self.go_to(Step::Wrong(percent), cx);
        }
    }

    /// Takes the player's action back.
    fn return_to(&mut self, step: Step, cx: &mut Context) {
        self.board.castle.take_back(self.index, cx);
        self.go_to(step, cx);
    }

    pub(super) fn input(
        &mut self,
        input: &Input,
        game: &Playthrough<Ghosts>,
        judgements: &Judgements,
        cx: &mut Context,
    ) {
        self.board.picker.point(input);
        match *input {
            Input::Command(TRY_AGAIN) => self.return_to(Step::Asking, cx),
            Input::Command(SOLUTION) => self.return_to(Step::Shown, cx),
            Input::Command(SKIP | CONTINUE) => self.go_on(game, judgements, cx),
            Input::Command(RESTART) => {
                if let Some(again) = Self::open(game, judgements, self.filter) {
                    *self = again;
                    cx.new_epoch();
                }
            }
            _ if matches!(self.step, Step::Asking) => {
                if let Some(action) = self.board.picker.act(input, &mut self.board.castle, cx) {
                    self.judge(action, cx);
                }
            }
            _ => {}
        }
    }

    pub(super) fn advance(&mut self, game: &Playthrough<Ghosts>, judgements: &Judgements, cx: &mut Context) {
        match &self.step {
            Step::Judging(pending) => match pending.result().map(|judged| judged.first().copied()) {
                Some(Some(reviewed)) => self.settle(reviewed.percent, cx),
                Some(None) => self.return_to(Step::Asking, cx),
                None => {}
            },
            Step::End if self.next_mistake(judgements).is_some() => self.go_on(game, judgements, cx),
            _ => {}
        }
    }

    /// The first is the one that goes on, and the last two keep their places.
    fn buttons(&self, frame: &Frame) -> Vec<Button> {
        let mut buttons = match self.step {
            Step::Asking => {
                ScratchBoard::picker_buttons(&self.board.castle.game().legal_actions(), frame).into()
            }
            Step::Judging(_) => vec![frame.button(TRY_AGAIN).enabled_if(false)],
            Step::Wrong(_) => frame.buttons([TRY_AGAIN]),
            Step::Right(_) | Step::Shown => frame.buttons([CONTINUE]),
            Step::End => return frame.buttons([RESTART]),
        };
        let is_open = !matches!(self.step, Step::Right(_) | Step::Shown);
        buttons.extend([SOLUTION, SKIP].map(|command| frame.button(command).enabled_if(is_open)));
        buttons
    }

    /// What the player should do, or how their action has done.
    fn comment(&self, judgements: &Judgements, texts: &Texts) -> (Ink, String) {
        let ReviewedAction { seat, played, best, percent, percent_with_best, .. } = self.mistake;
        let tried = self.board.castle.game().actions().get(self.index).copied();
        let better = words::choice(best, texts);
        match self.step {
            Step::Asking => {
                let name = self.board.castle.name(seat, texts);
                let action = words::choice(played, texts);
                (Ink::Accent, say!(texts, "practice-ask", name = name, action = action, chance = percent))
            }
            Step::Judging(_) => (Ink::Accent, say!(texts, "practice-judging")),
            Step::Wrong(_) if tried == Some(played) => (Ink::Bad, say!(texts, "practice-same")),
            Step::Wrong(chance) if chance > percent + TOLERANCE => {
                (Ink::Accent, say!(texts, "practice-closer", chance = chance))
            }
            Step::Wrong(chance) => (Ink::Bad, say!(texts, "practice-wrong", chance = chance)),
            Step::Right(chance) if tried == Some(best) => {
                (Ink::Good, say!(texts, "practice-right", chance = chance))
            }
            Step::Right(chance) => {
                (Ink::Good, say!(texts, "practice-also-right", chance = chance, action = better))
            }
            Step::Shown => {
                (Ink::Accent, say!(texts, "practice-solution", action = better, chance = percent_with_best))
            }
            Step::End if !judgements.is_done() => (Ink::Accent, say!(texts, "practice-waiting")),
            Step::End => {
                let count = judgements.mistakes(self.filter).count();
                (Ink::Good, say!(texts, "practice-done", found = self.found, count = count))
            }
        }
    }

    pub(super) fn scene(&self, judgements: &Judgements, frame: &Frame) -> Scene {
        let texts = frame.texts;
        let mut scene = self.board.scene(self.buttons(frame), frame);
        let number = judgements.mistakes(self.filter).filter(|&(index, _)| index <= self.index).count();
        let count = judgements.mistakes(self.filter).count();
        scene.title = say!(texts, "practice-title", number = number, count = count);
        let found = say!(texts, "practice-found", count = self.found);
        scene.status = vec![Text::with_icon(art::side(self.mistake.seat), Ink::Strong, found)];
        scene.status.extend(judgements.progress(texts));

        match (&self.step, &mut scene.board) {
            (Step::Asking, _) => {
                let castle = &self.board.castle;
                scene.panel =
                    panel::items(castle, &commands::releasable(&castle.game().legal_actions()), texts);
                if !self.board.ask(&mut scene, frame) {
                    return scene;
                }
            }
            (Step::Shown, Some(board)) => mark(board, self.mistake.best, BETTER),
            _ => {}
        }
        let (ink, comment) = self.comment(judgements, texts);
        scene.message = Text::new(ink, comment);
        scene
    }

    pub(super) fn help(&self, texts: &Texts) -> Vec<Vec<Item>> {
        let about = [(art::side(Seat::A), "practice-help-task"), (BETTER, "practice-help-right")];
        let keys = commands::picker_keys(texts)
            .commands(&[SOLUTION], "keys-solution")
            .commands(&[BACK_TO_GAME], "keys-back-to-game");
        let mut pages = vec![rules_page(texts, "practice-help-title", &about)];
        pages.extend(self.board.castle.rules(texts));
        pages.push(keys.items());
        pages
    }
}
