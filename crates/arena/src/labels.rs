//! What an agent has written on the mine's cells.

use std::collections::BTreeMap;
use std::sync::Arc;

use masmorra_core::Pos;
use masmorra_core::text::printable;
use masmorra_wumpus::{Answer, Journal, KnowledgeBase, Literal, PossibleMine, Symbol, Thing, Verdict};

/// The most cells that have a label at once. A label for one more is dropped.
pub(crate) const MAX_LABELS: usize = 1024;
/// The most characters of a label. The rest is dropped.
const MAX_LABEL_LENGTH: usize = 16;

/// An agent's labels at one moment, which are cheap to clone. Their cells count from the entrance, and may lie outside
/// the mine. Their texts are printable, and never empty.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Labels {
    /// By row and column. `None` spares an allocation for each action of an agent that labels nothing.
    texts: Option<Arc<BTreeMap<(i32, i32), String>>>,
}

/// A cell that is labelled safe, although the percepts do not prove it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct UnprovedLabel {
    /// The cell.
    pub cell: Pos,
    /// A mine that fits every percept, and in which the cell kills.
    pub counterexample: PossibleMine,
}

impl Labels {
    /// Gives a cell this label. A blank text removes its label.
    pub fn set(&mut self, cell: Pos, text: &str) {
        let text = String::from_iter(printable(text.trim()).chars().take(MAX_LABEL_LENGTH));
        let key = (cell.y, cell.x);
        let texts = Arc::make_mut(self.texts.get_or_insert_default());
        if text.is_empty() {
            texts.remove(&key);
        } else if texts.len() < MAX_LABELS || texts.contains_key(&key) {
            texts.insert(key, text);
        }
        if texts.is_empty() {
            self.texts = None;
        }
    }

    /// The label of a cell.
    pub fn get(&self, cell: Pos) -> Option<&str> {
        self.texts.as_ref()?.get(&(cell.y, cell.x)).map(String::as_str)
    }

    /// Whether no cell has a label.
    pub fn is_empty(&self) -> bool {
        self.texts.is_none()
    }

    /// Each labelled cell with its text, row by row.
    pub fn iter(&self) -> impl Iterator<Item = (Pos, &str)> {
        let texts = self.texts.iter().flat_map(|texts| texts.iter());
        texts.map(|(&(y, x), text)| (Pos::new(x, y), text.as_str()))
    }

    /// The cells whose label says that they are safe: `safe`, `ok`, `seguro` or `segura`, in any letter case.
    pub fn called_safe(&self) -> impl Iterator<Item = Pos> {
        let says_safe = |text: &str| {
            ["safe", "ok", "seguro", "segura"].iter().any(|word| word.eq_ignore_ascii_case(text))
        };
        self.iter().filter(move |(_, text)| says_safe(text)).map(|(cell, _)| cell)
    }

    /// The cells that are [called safe](Self::called_safe) without proof, by the journal from which the agent chose
    /// its action. Cells outside the mine pass, and so does all of a mine that is too large for proofs.
    pub fn unproved(&self, journal: &Journal) -> impl Iterator<Item = UnprovedLabel> {
        let mut knowledge = None;
        self.called_safe().filter(|&cell| journal.sensed(cell).is_none()).filter_map(move |cell| {
            let knowledge = knowledge.get_or_insert_with(|| KnowledgeBase::new(journal)).as_ref().ok()?;
            Some(UnprovedLabel { cell, counterexample: deadly_mine(knowledge, cell)? })
        })
    }
}

/// A mine that fits the percepts, and in which the cell kills.
fn deadly_mine(knowledge: &KnowledgeBase, cell: Pos) -> Option<PossibleMine> {
    let symbol = match knowledge.verdict(cell).ok()? {
        Verdict::Safe { .. } => return None,
        Verdict::Open { deadly, .. } => return Some(deadly),
        Verdict::Deadly { thing: Thing::Pit, .. } => Symbol::Pit,
        Verdict::Deadly { .. } => Symbol::Wumpus,
    };
    match knowledge.prove(Literal { symbol, cell, is_positive: false }).ok()? {
        Answer::Counterexample(mine) => Some(mine),
        Answer::Entailed(_) => None,
    }
}

#[cfg(test)]
mod tests {
    use masmorra_core::Game;
    use masmorra_wumpus::{Action, Rules, Setup, World, Wumpus};

    use super::*;

    #[test]
    fn a_cell_that_is_called_safe_without_proof_gets_a_mine_in_which_it_kills() {
        let mut game = Wumpus::new(&Setup::new(Rules::Classic, World::fixed()).unwrap());
        game.play(Action::Forward, drop).unwrap();
        let mut labels = Labels::default();
        for (x, y) in [(0, 0), (0, 1), (2, 0), (9, 9)] {
            labels.set(Pos::new(x, y), "safe");
        }
        labels.set(Pos::new(1, 1), "safe?");
        let unproved = Vec::from_iter(labels.unproved(game.view().journal));
        assert_eq!(Vec::from_iter(unproved.iter().map(|label| label.cell)), [Pos::new(2, 0)]);
        assert!(unproved[0].counterexample.pits.contains(&Pos::new(2, 0)));
    }

    #[test]
    fn labels_are_short_printable_and_few() {
        let mut labels = Labels::default();
        for x in 0..2000 {
            labels.set(Pos::new(x, 0), "pit?");
        }
        labels.set(Pos::new(0, 0), &"é".repeat(99));
        labels.set(Pos::new(1, 0), "\x1b[2J");
        labels.set(Pos::new(2, 0), " Safe ");
        assert_eq!(labels.iter().count(), MAX_LABELS);
        assert_eq!(labels.get(Pos::new(0, 0)), Some("é".repeat(16).as_str()));
        assert!(!labels.get(Pos::new(1, 0)).unwrap().contains('\x1b'));
        assert_eq!(Vec::from_iter(labels.called_safe()), [Pos::new(2, 0)]);
    }
}
