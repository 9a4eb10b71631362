//! After climbing out: the mine's hardest step, and its par.

use std::cmp::Ordering;

use masmorra_core::Pos;
use masmorra_scene::{Ink, Item, Sprite, Text};
use masmorra_wumpus::{CellName, Grade, Outcome, Rules, Technique, Wumpus};

use super::reasons;
use crate::shell::{Playthrough, Texts};

pub(super) struct Debrief {
    grade: Grade,
    /// The actions that the win took, if it was one.
    won_in: Option<usize>,
}

impl Debrief {
    /// `None` also for a mine that has no grade.
    pub(super) fn of(game: &Playthrough<Wumpus>) -> Option<Self> {
        let setup = game.revealed_setup().filter(|setup| setup.rules() == Rules::Mine)?;
        let won_in = match game.outcome()? {
            Outcome::Won => Some(game.view().journal.actions()),
            Outcome::Left | Outcome::Timeout => None,
            Outcome::Dead => return None,
        };
        Some(Self { grade: Grade::of(setup.world())?, won_in })
    }

    /// The cell of the hardest step, and its mark.
    pub(super) fn cell(&self) -> Option<(Pos, Sprite)> {
        let is_shot = self.grade.technique == Technique::Shooting;
        Some((self.grade.cell?, if is_shot { Sprite::FightTarget } else { Sprite::Selected }))
    }

    pub(super) fn items(&self, texts: &Texts) -> Vec<Item> {
        let Grade { technique, cell, .. } = self.grade;
        let cell = cell.map(|cell| CellName(cell).to_string()).unwrap_or_default();
        let step = Text::new(Ink::Strong, format!("{}.", reasons::technique(technique, texts)))
            .sentence(Ink::Plain, say!(texts, &format!("debrief-{technique}"), cell = cell));
        vec![
            Item::Heading(Text::new(Ink::Accent, say!(texts, "debrief-title"))),
            Item::Paragraph(step),
            Item::Paragraph(self.against_par(texts)),
        ]
    }

    fn against_par(&self, texts: &Texts) -> Text {
        let par = self.grade.par;
        let Some(actions) = self.won_in else {
            return Text::new(Ink::Plain, say!(texts, "debrief-par", par = par));
        };
        let (ink, id) = match actions.cmp(&par) {
            Ordering::Less => (Ink::Good, "debrief-under-par"),
            Ordering::Equal => (Ink::Good, "debrief-at-par"),
            Ordering::Greater => (Ink::Plain, "debrief-over-par"),
        };
        Text::new(ink, say!(texts, id, par = par, by = actions.abs_diff(par)))
    }
}
