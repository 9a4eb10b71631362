//! Odds, deductions and advice, put into words.

use masmorra_core::Pos;
use masmorra_wumpus::{Advice, CellName, Deduction, ENTRANCE, Evidence, Journal, Odds, Thing};

use crate::Ink;
use crate::texts::Texts;

/// The lines to write on a cell that has not been visited. Cells away from the explored part are dimmed.
pub(super) fn caption(journal: &Journal, odds: &Odds, pos: Pos, texts: &Texts) -> Vec<(Ink, String)> {
    let near = pos.neighbours().into_iter().any(|beside| journal.sensed(beside).is_some());
    let chances = Thing::ALL.map(|thing| odds.chance(journal, thing, pos));
    let safe = (odds.danger(journal, pos) == 0.0).then(|| (Ink::Good, say!(texts, "odds-safe")));
    let kinds = [("odds-pit", Ink::Strong), ("odds-wumpus", Ink::Strong), ("odds-gold", Ink::Accent)];
    // The greater danger comes first, since a small room shows only one line.
    let order = if chances[1] > chances[0] { [1, 0, 2] } else { [0, 1, 2] };
    let shown = order
        .into_iter()
        .map(|thing| (kinds[thing], chances[thing]))
        .filter(|&(_, chance)| chance > 0.0)
        .map(|((id, ink), chance)| {
            let ink = if ink == Ink::Strong && chance >= 0.5 { Ink::Bad } else { ink };
            (if near { ink } else { Ink::Dim }, say!(texts, id, percent = percent(chance)))
        });
    safe.into_iter().chain(shown).collect()
}

/// Only what is impossible or certain shows as 0 or 100.
pub(super) fn percent(chance: f64) -> String {
    match (100.0 * chance).round() as u32 {
        0 if chance > 0.0 => "<1".to_owned(),
        100 if chance < 1.0 - 1e-9 => "99".to_owned(),
        rounded => rounded.to_string(),
    }
}

pub(super) fn deduction(deduction: Deduction, texts: &Texts) -> String {
    let about = |thing: Thing| ["pit", "wumpus", "gold"][thing as usize];
    let clause = |thing, evidence| {
        let (id, witness) = match evidence {
            Evidence::NoSign(witness) => ("because-no-sign", witness),
            Evidence::StenchElsewhere(witness) => ("because-stench-elsewhere", witness),
            Evidence::OnlyPlace(witness) => ("because-only-place", witness),
            Evidence::Arrow => ("because-arrow", Pos::default()),
            Evidence::AllDead => ("because-all-dead", Pos::default()),
            Evidence::Count => ("because-counted-out", Pos::default()),
        };
        say!(texts, id, thing = about(thing), witness = name(witness))
    };
    match deduction {
        Deduction::Safe { cell, no_pit: Evidence::NoSign(witness), no_wumpus }
            if no_wumpus == Evidence::NoSign(witness) =>
        {
            say!(texts, "deduced-calm", cell = name(cell), witness = name(witness))
        }
        Deduction::Safe { cell, no_pit, no_wumpus } => {
            say!(
                texts,
                "deduced-safe",
                cell = name(cell),
                pit = clause(Thing::Pit, no_pit),
                wumpus = clause(Thing::Wumpus, no_wumpus)
            )
        }
        Deduction::Holds { cell, thing, because } => {
            let because = if because == Evidence::Count {
                say!(texts, "because-counted-in", thing = about(thing))
            } else {
                clause(thing, because)
            };
            say!(texts, "deduced-holds", cell = name(cell), thing = about(thing), because = because)
        }
    }
}

/// The advice in words, and the cell that it is about.
pub(super) fn advice(advice: Advice, journal: &Journal, texts: &Texts) -> (String, Option<Pos>) {
    match advice {
        Advice::Grab => (say!(texts, "wumpus-ask-grab"), None),
        Advice::Visit(safe @ (Deduction::Safe { cell, .. } | Deduction::Holds { cell, .. })) => {
            (deduction(safe, texts), Some(cell))
        }
        Advice::Revisit(cell) => (say!(texts, "advice-revisit", cell = name(cell)), Some(cell)),
        Advice::Gamble { cell, danger } => {
            (say!(texts, "advice-gamble", cell = name(cell), percent = percent(danger)), Some(cell))
        }
        Advice::Shoot(cell) => (say!(texts, "advice-shoot", cell = name(cell)), Some(cell)),
        Advice::Leave => (
            say!(texts, if journal.gold() > 0 { "advice-go-home" } else { "advice-give-up" }),
            Some(ENTRANCE),
        ),
    }
}

fn name(pos: Pos) -> String {
    CellName(pos).to_string()
}
