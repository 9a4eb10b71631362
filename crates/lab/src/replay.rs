//! A trace in the page: each step's picture and words.

use std::collections::HashSet;

use masmorra_app::say;
use masmorra_app::wumpus::{Explanation, mistake_sentence, mistake_title, still_board};
use masmorra_arena::{Labels, WorldSet};
use masmorra_canvas::Canvas;
use masmorra_core::{Game, Pos, Session};
use masmorra_scene::Board;
use masmorra_wumpus::{
    CellName, Contents, KnowledgeBase, Mistake, Outcome, ProofError, Review, Verdict, Wumpus,
};
use serde::Serialize;
use wasm_bindgen::prelude::wasm_bindgen;

use crate::picture::rgba;
use crate::proof::Proof;
use crate::trace::Trace;
use crate::words::Words;
use crate::{from_json, to_json, worlds};

/// A game with a step for each answer of the agent's, and a last step that shows the whole mine.
#[wasm_bindgen]
pub struct Replay {
    trace: Trace,
    session: Session<Wumpus>,
    mistakes: Vec<Mistake>,
    canvas: Canvas,
    step: usize,
}

/// A step in words.
#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
struct Step {
    heading: String,
    percepts: String,
    action: String,
    score: i64,
    printed: String,
    /// The fault, the mistake and any remark, each as a title and a sentence.
    alerts: Vec<(String, String)>,
    column_names: Vec<String>,
    row_numbers: Vec<i32>,
    /// In reading order.
    cells: Vec<Cell>,
}

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
struct Cell {
    x: i32,
    y: i32,
    name: String,
    /// What the picture shows of it.
    description: String,
    is_visited: bool,
    label: Option<String>,
    /// Whether the label says that it is safe, and the percepts don't prove that.
    is_unproved: bool,
}

#[wasm_bindgen]
impl Replay {
    /// The replay of a trace.
    #[wasm_bindgen(constructor)]
    pub fn new(trace: &str) -> Result<Self, String> {
        let trace: Trace = from_json(trace)?;
        let session = trace.session()?;
        let record = session.record();
        let mut mistakes = Review::of(&record.setup, &record.actions)
            .map(|review| review.mistakes().to_vec())
            .unwrap_or_default();
        mistakes.retain(|mistake| trace.mistakes.contains(&mistake.action));
        Ok(Self { trace, session, mistakes, canvas: Canvas::default(), step: 0 })
    }

    /// The world with this index, from 0, before any agent has played. It has one step.
    pub fn unplayed(worlds: &str, index: u32, words: &Words) -> Result<Self, String> {
        let session = Session::new(worlds::parse(worlds, words)?.setup(index.into())?);
        Ok(Self {
            trace: Trace::default(),
            session,
            mistakes: Vec::new(),
            canvas: Canvas::default(),
            step: 0,
        })
    }

    /// The number of the last step, from 0.
    #[wasm_bindgen(js_name = lastStep)]
    pub fn last_step(&self) -> usize {
        self.session.record().actions.len() + usize::from(self.trace.fault.is_some())
    }

    /// Goes to a step, and gives it in words.
    pub fn seek(&mut self, step: usize, words: &Words) -> String {
        self.go_to(step);
        let unproved = self.unproved(&mut HashSet::new());
        let board = self.board();
        let view = self.session.game().view();
        let heading = match self.last_step() {
            0 => words.get("not-run"),
            _ if self.is_at_end() => words.get("end"),
            count => say!(words.texts, "lab-action-of", number = self.step + 1, count = count),
        };
        to_json(&Step {
            heading,
            percepts: words.percepts(view.journal.percepts()),
            action: self.action(words),
            score: if self.is_at_end() { self.trace.score } else { view.score },
            printed: self.trace.printed.get(self.step).cloned().unwrap_or_default(),
            alerts: self.alerts(words),
            column_names: (0..board.size.width).map(|x| Pos::new(x, 0).column_name()).collect(),
            row_numbers: (0..board.size.height).map(|y| board.row_label(y)).collect(),
            cells: (board.size.cells())
                .map(|drawn| self.cell(Pos::new(drawn.x, board.row_label(drawn.y) - 1), &unproved, words))
                .collect(),
        })
    }

    /// The present step's picture, as red, green, blue and alpha in reading order.
    pub fn paint(&mut self) -> Vec<u8> {
        rgba(&self.board(), &mut self.canvas)
    }

    /// What the percepts up to the present step prove of a cell.
    pub fn proof(&mut self, x: i32, y: i32, words: &Words) -> String {
        let cell = Pos::new(x, y);
        let explanation = match self.knowledge().and_then(|knowledge| knowledge.verdict(cell)) {
            Ok(verdict) => Explanation::of_cell(cell, &verdict, &words.texts),
            Err(error) => Explanation::of_refusal(error, &words.texts),
        };
        let mut proof = Proof::new(explanation, cell, self.session.game().view().journal, &mut self.canvas);
        if self.unproved(&mut HashSet::new()).contains(&cell) {
            proof.warning = Some(say!(words.texts, "lab-unproved", cell = CellName(cell).to_string()));
        }
        to_json(&proof)
    }

    /// Goes to the first step with a cell that is labelled safe with no proof, and gives the step and the cell.
    #[wasm_bindgen(js_name = firstUnproved)]
    pub fn first_unproved(&mut self, words: &Words) -> String {
        let mut proved = HashSet::new();
        let first = (0..self.trace.labels.len()).find_map(|step| {
            self.go_to(step);
            let unproved = self.unproved(&mut proved);
            Some((step, self.cell(*unproved.first()?, &unproved, words)))
        });
        to_json(&first)
    }
}

impl Replay {
    fn go_to(&mut self, step: usize) {
        self.step = step.min(self.last_step());
        self.session.seek(self.step.min(self.session.record().actions.len()));
    }

    fn knowledge(&self) -> Result<KnowledgeBase, ProofError> {
        let record = self.session.record();
        KnowledgeBase::of(&record.setup, &record.actions[..self.session.cursor()])
    }

    /// The last action's labels stay to the end, to be compared with the whole mine.
    fn labels(&self) -> Labels {
        let last_action = self.session.record().actions.len().saturating_sub(1);
        let mut labels = Labels::default();
        for (x, y, text) in self.trace.labels.get(self.step.min(last_action)).into_iter().flatten() {
            labels.set(Pos::new(*x, *y), text);
        }
        labels
    }

    /// The cells that are labelled safe with no proof. It skips those in `proved`, and adds the others that have one.
    fn unproved(&self, proved: &mut HashSet<Pos>) -> Vec<Pos> {
        let mut cells = Vec::from_iter(self.labels().called_safe().filter(|cell| !proved.contains(cell)));
        if cells.is_empty() {
            return cells;
        }
        let Ok(knowledge) = self.knowledge() else { return Vec::new() };
        // A label behind a wall, or in a mine that is too tangled to judge, gets the benefit of the doubt.
        cells.retain(|&cell| match knowledge.verdict(cell) {
            Ok(Verdict::Safe { .. }) => {
                proved.insert(cell);
                false
            }
            verdict => verdict.is_ok(),
        });
        cells
    }

    fn is_at_end(&self) -> bool {
        self.step > 0 && self.step == self.last_step()
    }

    fn mistake(&self) -> Option<&Mistake> {
        self.mistakes
            .iter()
            .filter(|mistake| mistake.action == self.step + 1)
            .min_by_key(|mistake| mistake.kind)
    }

    fn board(&self) -> Board {
        let game = self.session.game();
        let mut view = game.view();
        // After a fault the rules have not ended the game.
        if self.is_at_end() {
            view.revealed = Some(game.hidden_world());
        }
        still_board(view, game.status().outcome(), None, self.mistake(), worlds::REACH)
    }

    fn action(&self, words: &Words) -> String {
        if !self.is_at_end() {
            let action = self.session.record().actions.get(self.step);
            return action.map(ToString::to_string).unwrap_or_default();
        }
        let game = self.session.game();
        let at = game.view().journal.at();
        let how = match game.status().outcome() {
            Some(Outcome::Dead) if game.hidden_world().at(at).contains(Contents::WUMPUS) => {
                "eaten".to_owned()
            }
            Some(outcome) => outcome.to_string(),
            None => "failed".to_owned(),
        };
        say!(words.texts, &format!("lab-ending-{how}"), cell = CellName(at).to_string())
    }

    fn alerts(&self, words: &Words) -> Vec<(String, String)> {
        let mut alerts = Vec::new();
        if let Some(failure) = &self.trace.failure
            && self.step == self.trace.focus
        {
            alerts.push((words.get("failed-test"), failure.clone()));
        } else if let Some(fault) = &self.trace.fault
            && self.step + 1 >= self.last_step()
        {
            alerts.push((words.get("fault"), fault.clone()));
        }
        if let Some(mistake) = self.mistake() {
            alerts.push((mistake_title(mistake.kind, &words.texts), mistake_sentence(mistake, &words.texts)));
        }
        if let Some(remark) = &self.trace.remark {
            alerts.push((words.get("remark"), remark.clone()));
        }
        alerts
    }

    fn cell(&self, pos: Pos, unproved: &[Pos], words: &Words) -> Cell {
        let game = self.session.game();
        let journal = game.view().journal;
        let mut parts = Vec::new();
        if journal.at() == pos {
            parts.push(words.get("explorer"));
        }
        parts.push(
            journal.sensed(pos).map_or_else(|| words.get("unvisited"), |sensed| words.percepts(sensed)),
        );
        if self.is_at_end() {
            for (contents, id) in
                [(Contents::PIT, "pit"), (Contents::WUMPUS, "wumpus"), (Contents::GOLD, "gold")]
            {
                if game.hidden_world().at(pos).contains(contents) {
                    parts.push(words.get(id));
                }
            }
        }
        Cell {
            x: pos.x,
            y: pos.y,
            name: CellName(pos).to_string(),
            description: parts.join(", "),
            is_visited: journal.sensed(pos).is_some(),
            label: self.labels().get(pos).map(str::to_owned),
            is_unproved: unproved.contains(&pos),
        }
    }
}
