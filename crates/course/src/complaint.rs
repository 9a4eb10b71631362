//! What an agent did wrong in a test, and the words for it.

use fluent_bundle::FluentArgs;
use masmorra_arena::{FaultCause, UnprovedLabel};
use masmorra_core::Pos;
use masmorra_core::text::printable;
use masmorra_scene::Language;
use masmorra_wumpus::CellName;

use crate::words::say;

/// Each kind has a sentence in `en.ftl`, which says what it means.
pub(crate) enum Complaint {
    Fault(FaultCause),
    Lost,
    LostWithGold,
    Fell(Pos),
    Eaten(Pos),
    NoGold(Pos),
    IgnoredGold(Pos),
    Risk { cell: Pos, danger: f64 },
    RiskWithGold(Pos),
    NeedlessRisk { cell: Pos, safe: Pos },
    BadBet { cell: Pos, danger: f64 },
    GoodBet { cell: Pos, danger: f64, gold: f64 },
    LeftCalm { cell: Pos, calm: Pos },
    LeftProved(Pos),
    KeptArrow(Pos),
    EarlyShot(Pos),
    Unlabelled(Pos),
    Unproved(UnprovedLabel),
    NoChance(Pos),
    WrongChance { cell: Pos, label: String, chance: f64 },
}

impl Complaint {
    /// The cell that it is about.
    pub(crate) fn cell(&self) -> Option<Pos> {
        self.id_and_cell().1
    }

    pub(crate) fn message(&self, language: Language) -> String {
        let (id, cell) = self.id_and_cell();
        let mut args = FluentArgs::new();
        if let Some(cell) = cell {
            args.set("cell", named(cell));
        }
        match self {
            Self::Fault(FaultCause::Raised(detail) | FaultCause::Returned(detail)) => {
                args.set("detail", detail)
            }
            Self::Fault(cause) => args.set("detail", printable(&cause.to_string())),
            Self::Risk { danger, .. } | Self::BadBet { danger, .. } => {
                args.set("percent", (danger * 100.0).round());
            }
            Self::NeedlessRisk { safe: other, .. } | Self::LeftCalm { calm: other, .. } => {
                args.set("other", named(*other));
            }
            Self::WrongChance { label, chance, .. } => {
                args.set("label", label);
                args.set("chance", format!("{chance:.2}"));
            }
            Self::GoodBet { danger, gold, .. } => {
                args.set("percent", (danger * 100.0).round());
                args.set("gold", (gold * 100.0).round());
            }
            Self::Unproved(UnprovedLabel { counterexample: mine, .. }) => {
                args.set("count", mine.pits.len());
                args.set("pits", listed(&mine.pits));
                args.set("wumpus", listed(&[&mine.wumpuses[..], &mine.carcasses].concat()));
            }
            _ => {}
        }
        say(language, id, &args)
    }

    fn id_and_cell(&self) -> (&'static str, Option<Pos>) {
        match *self {
            Self::Fault(FaultCause::Raised(_)) => ("raised", None),
            Self::Fault(FaultCause::Returned(_)) => ("returned", None),
            Self::Fault(FaultCause::NeverReturned(_) | FaultCause::TimedOut(_)) => ("never-returned", None),
            Self::Fault(_) => ("other-fault", None),
            Self::Lost => ("lost", None),
            Self::LostWithGold => ("lost-with-gold", None),
            Self::Fell(cell) => ("fell", Some(cell)),
            Self::Eaten(cell) => ("eaten", Some(cell)),
            Self::NoGold(cell) => ("no-gold", Some(cell)),
            Self::IgnoredGold(cell) => ("ignored-gold", Some(cell)),
            Self::Risk { cell, .. } => ("risk", Some(cell)),
            Self::RiskWithGold(cell) => ("risk-with-gold", Some(cell)),
            Self::NeedlessRisk { cell, .. } => ("needless-risk", Some(cell)),
            Self::BadBet { cell, .. } => ("bad-bet", Some(cell)),
            Self::GoodBet { cell, .. } => ("good-bet", Some(cell)),
            Self::LeftCalm { cell, .. } => ("left-calm", Some(cell)),
            Self::LeftProved(cell) => ("left-proved", Some(cell)),
            Self::KeptArrow(cell) => ("kept-arrow", Some(cell)),
            Self::EarlyShot(cell) => ("early-shot", Some(cell)),
            Self::Unlabelled(cell) => ("unlabelled", Some(cell)),
            Self::Unproved(UnprovedLabel { cell, .. }) => ("unproved", Some(cell)),
            Self::NoChance(cell) => ("no-chance", Some(cell)),
            Self::WrongChance { cell, .. } => ("wrong-chance", Some(cell)),
        }
    }
}

fn listed(cells: &[Pos]) -> String {
    Vec::from_iter(cells.iter().map(|&cell| CellName(cell).to_string())).join(", ")
}

/// A cell as the board names it and as the student's code does: `b1 (1, 0)`.
fn named(cell: Pos) -> String {
    format!("{} ({}, {})", CellName(cell), cell.x, cell.y)
}
