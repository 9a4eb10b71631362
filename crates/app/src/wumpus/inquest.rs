//! After a death: what could have been known before the last step.

use masmorra_core::{Game, Pos, Session};
use masmorra_wumpus::{Advice, CellName, Deduction, Odds, Outcome, Thing, Wumpus, advise};

use super::thoughts;
use crate::texts::Texts;
use crate::{Ink, Line};

pub(super) struct Inquest {
    cell: Pos,
    /// The proof that the cell kills, if there was one.
    proof: Option<Deduction>,
    danger: f64,
    advice: Advice,
}

impl Inquest {
    /// Reasons from the journal as it was, not from the revealed mine.
    pub(super) fn hold(session: &Session<Wumpus>) -> Option<Self> {
        session.game().status().outcome().filter(|&outcome| outcome == Outcome::Dead)?;
        let cell = session.game().view().journal.at();
        let mut before = session.clone();
        before.undo().then_some(())?;
        let journal = before.game().view().journal;
        let odds = Odds::new(journal);
        let kills =
            |proof: &Deduction| matches!(proof, Deduction::Holds { thing: Thing::Pit | Thing::Wumpus, .. });
        let proof = Deduction::about(journal, &odds, cell).filter(kills);
        Some(Self { cell, proof, danger: odds.danger(journal, cell), advice: advise(journal) })
    }

    /// The cell that would have been a better choice.
    pub(super) fn better_cell(&self) -> Option<Pos> {
        match self.advice {
            Advice::Visit(Deduction::Safe { cell, .. })
            | Advice::Gamble { cell, .. }
            | Advice::Shoot(cell) => Some(cell).filter(|&cell| cell != self.cell),
            _ => None,
        }
    }

    pub(super) fn lines(&self, texts: &Texts) -> Vec<Line> {
        let name = |cell| CellName(cell).to_string();
        let step = match self.proof {
            Some(proof) => thoughts::deduction(proof, texts),
            None => {
                say!(texts, "inquest-risk", cell = name(self.cell), percent = thoughts::percent(self.danger))
            }
        };
        let instead = match self.advice {
            Advice::Visit(safe) => thoughts::deduction(safe, texts),
            Advice::Gamble { cell, danger } if danger < self.danger - 0.005 => {
                say!(texts, "inquest-smaller-risk", cell = name(cell), percent = thoughts::percent(danger))
            }
            Advice::Gamble { .. } => say!(texts, "inquest-bad-luck"),
            Advice::Shoot(cell) => say!(texts, "inquest-shoot", cell = name(cell)),
            Advice::Revisit(cell) => say!(texts, "inquest-revisit", cell = name(cell)),
            Advice::Grab => say!(texts, "inquest-grab"),
            Advice::Leave => say!(texts, "inquest-leave"),
        };
        vec![
            Line::new(Ink::Accent, say!(texts, "inquest-title")),
            Line::default(),
            Line::new(Ink::Bad, step),
            Line::default(),
            Line::new(Ink::Good, instead),
        ]
    }
}
