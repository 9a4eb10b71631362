//! Odds, deductions and advice, put into words.

use masmorra_core::Pos;
use masmorra_scene::Ink;
use masmorra_wumpus::{Advice, CellName, Deduction, ENTRANCE, Evidence, Journal, Odds, Thing};

use crate::shell::Texts;

/// The lines to write on a cell that has not been visited. Cells away from the explored part are dimmed.
pub(super) fn caption(journal: &Journal, odds: &Odds, pos: Pos, texts: &Texts) -> Vec<(Ink, String)> {
    let is_near = pos.neighbours().into_iter().any(|beside| journal.sensed(beside).is_some());
    let chance_of = |thing| odds.chance(journal, thing, pos);
    let mut lines = Vec::new();
    if odds.danger(journal, pos) == 0.0 {
        lines.push((Ink::Good, say!(texts, "odds-safe")));
    }
    // The greater danger comes first, since a small room shows only one line.
    let mut things = [Thing::Pit, Thing::Wumpus, Thing::Gold];
    if chance_of(Thing::Wumpus) > chance_of(Thing::Pit) {
        things.swap(0, 1);
    }
    for thing in things {
        let chance = chance_of(thing);
        let ink = match thing {
            _ if !is_near => Ink::Dim,
            Thing::Gold => Ink::Accent,
            _ if chance >= 0.5 => Ink::Bad,
            _ => Ink::Strong,
        };
        if chance > 0.0 {
            lines.push((ink, say!(texts, &format!("odds-{}", about(thing)), percent = percent(chance))));
        }
    }
    lines
}

/// How the texts name a thing, in an id or a selector.
fn about(thing: Thing) -> &'static str {
    match thing {
        Thing::Pit => "pit",
        Thing::Wumpus => "wumpus",
        Thing::Gold => "gold",
    }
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

pub(super) fn advice(advice: Advice, journal: &Journal, texts: &Texts) -> String {
    match advice {
        Advice::Grab => say!(texts, "wumpus-on-gold"),
        Advice::Visit(safe) => deduction(safe, texts),
        Advice::Revisit(cell) => say!(texts, "advice-revisit", cell = name(cell)),
        Advice::Gamble { cell, danger } => {
            say!(texts, "advice-gamble", cell = name(cell), percent = percent(danger))
        }
        Advice::Shoot(cell) => say!(texts, "advice-shoot", cell = name(cell)),
        Advice::Leave if journal.gold() > 0 => say!(texts, "advice-go-home"),
        Advice::Leave => say!(texts, "advice-give-up"),
    }
}

/// The cell that the advice is about, unless it is the explorer's own.
pub(super) fn advised_cell(advice: Advice) -> Option<Pos> {
    match advice {
        Advice::Grab => None,
        Advice::Visit(Deduction::Safe { cell, .. } | Deduction::Holds { cell, .. })
        | Advice::Revisit(cell)
        | Advice::Gamble { cell, .. }
        | Advice::Shoot(cell) => Some(cell),
        Advice::Leave => Some(ENTRANCE),
    }
}

fn name(pos: Pos) -> String {
    CellName(pos).to_string()
}
