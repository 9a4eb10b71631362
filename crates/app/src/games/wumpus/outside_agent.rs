//! Somebody's own agent as the player of a watched game, and its labels on the board.

use std::cell::RefCell;
use std::mem::take;
use std::rc::Rc;
use std::task::Poll;

use masmorra_arena::{Labels, UnprovedLabel};
use masmorra_scene::{Board, Ink, Scene, Sprite, Text};
use masmorra_wumpus::{Action, CellName, Outcome, View, Wumpus};
use unicode_width::UnicodeWidthStr;

use super::explanation::mine_words;
use super::mine::Mine;
use super::viewport::Viewport;
use crate::shell::{Agent, Stage, Texts};

/// The most columns in a line of a room's caption.
const MAX_CAPTION_WIDTH: usize = 6;
const MAX_CAPTION_LINES: usize = 3;

/// An agent that lives outside the app. It is asked one action ahead of the game, so that the board shows what it
/// makes of the present percepts.
pub(super) struct OutsideAgent {
    agent: Rc<RefCell<dyn masmorra_arena::Agent>>,
    /// The answer that has not been played yet.
    next: Option<Result<Action, String>>,
    /// One for each answer so far, so that a step back finds its labels again.
    beliefs: Vec<Beliefs>,
}

/// The labels with which an action was chosen.
struct Beliefs {
    labels: Labels,
    unproved: Vec<UnprovedLabel>,
}

impl OutsideAgent {
    pub(super) fn new(agent: Rc<RefCell<dyn masmorra_arena::Agent>>) -> Self {
        Self { agent, next: None, beliefs: Vec::new() }
    }
}

impl Agent<Wumpus> for OutsideAgent {
    fn poll(&mut self, view: View) -> Poll<Result<Action, String>> {
        self.prepare(view).map(|()| self.next.take().expect("a prepared agent has answered"))
    }

    fn prepare(&mut self, view: View) -> Poll<()> {
        if self.next.is_some() {
            return Poll::Ready(());
        }
        let mut agent = self.agent.borrow_mut();
        agent.poll(view).map(|answer| {
            self.next = Some(answer.map_err(|fault| fault.cause.to_string()));
            let labels = agent.labels();
            self.beliefs.push(Beliefs { unproved: labels.unproved(view.journal).collect(), labels });
        })
    }

    fn end(&mut self, outcome: Outcome, view: View) {
        self.agent.borrow_mut().end(outcome, view.score);
    }

    fn explain(&self, mine: &Mine, scene: &mut Scene, texts: &Texts) {
        let game = mine.game();
        // While the agent thinks, its last labels stand.
        let Some(beliefs) = self.beliefs.get(game.cursor()).or(self.beliefs.last()) else { return };
        let Some(board) = &mut scene.board else { return };
        if game.is_over() || mine.is_answering() || !board.captions.is_empty() {
            return;
        }
        beliefs.draw(game.view(), board);
        if let Some(UnprovedLabel { cell, counterexample }) = beliefs.unproved.first() {
            let warning = say!(texts, "label-unproved", cell = CellName(*cell).to_string());
            scene.message =
                Text::new(Ink::Bad, warning).sentence(Ink::Plain, mine_words(counterexample, texts));
        }
    }

    /// A cell that is newly called safe without proof takes time to read about.
    fn has_new_reason(&self, view: View) -> bool {
        let unproved_at = |index: usize| Some(self.beliefs.get(index)?.unproved.first()?.cell);
        let next = view.journal.actions();
        unproved_at(next).is_some() && unproved_at(next) != next.checked_sub(1).and_then(unproved_at)
    }
}

impl Beliefs {
    /// The explorer hides the label of their own cell.
    fn draw(&self, view: View, board: &mut Board) {
        let viewport = Viewport::new(view);
        for (cell, text) in self.labels.iter() {
            if !viewport.size.contains(cell) || cell == view.journal.at() {
                continue;
            }
            let is_unproved = self.unproved.iter().any(|label| label.cell == cell);
            let ink = if is_unproved { Ink::Bad } else { Ink::Strong };
            let lines = wrapped(text).into_iter().take(MAX_CAPTION_LINES).map(|line| (ink, line));
            board.captions.push((viewport.flip(cell), lines.collect()));
            if is_unproved {
                board.highlights.push((viewport.flip(cell), Sprite::Selected));
            }
        }
    }
}

/// A label in lines that fit a room. Only a word that is too wide for one is broken.
fn wrapped(label: &str) -> Vec<String> {
    let mut lines = Vec::new();
    let mut line = String::new();
    for word in label.split_whitespace() {
        if line.width() + 1 + word.width() > MAX_CAPTION_WIDTH && !line.is_empty() {
            lines.push(take(&mut line));
        } else if !line.is_empty() {
            line.push(' ');
        }
        for letter in word.chars() {
            if format!("{line}{letter}").width() > MAX_CAPTION_WIDTH {
                lines.push(take(&mut line));
            }
            line.push(letter);
        }
    }
    lines.push(line);
    lines
}
