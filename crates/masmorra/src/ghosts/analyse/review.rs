//! A reviewed game, as text and as JSON.

use masmorra_core::text::printable;
use masmorra_core::{Seat, Session};
use masmorra_ghosts::{Ghosts, Judgement, Verdict};
use serde_json::{Value, json};

use super::{plot, rounded};
use crate::ghosts::result_word;
use crate::output::counted;
use crate::script::Summary;

pub(super) struct Review<'a> {
    pub(super) session: &'a Session<Ghosts>,
    /// One for each action, or fewer after Ctrl-C.
    pub(super) judgements: Vec<Judgement>,
}

impl Review<'_> {
    /// The seat, with the player's name if the record has it.
    pub(super) fn name(&self, seat: Seat) -> String {
        let name = self.session.record().note(key(seat));
        name.map_or_else(|| format!("{seat:?}"), |name| format!("{seat:?} ({})", printable(name)))
    }

    /// The mistakes and blunders, with their numbers from 1.
    pub(super) fn errors(&self) -> impl Iterator<Item = (usize, &Judgement)> {
        (1..).zip(&self.judgements).filter(|(_, judgement)| judgement.verdict() != Verdict::Sound)
    }
}

impl Summary for Review<'_> {
    fn to_json(&self) -> Value {
        let action = |(number, judgement): (usize, &Judgement)| {
            json!({
                "number": number, "seat": key(judgement.seat), "verdict": word(judgement.verdict()),
                "played": judgement.played.to_string(), "chance": rounded(judgement.chance),
                "best": judgement.best.to_string(), "chance_with_best": rounded(judgement.chance_with_best),
                "chance_for_a": rounded(judgement.chance_for_a()),
            })
        };
        let (record, actions) =
            (self.session.record(), (1..).zip(&self.judgements).map(action).collect::<Vec<_>>());
        json!({ "a": record.note("a"), "b": record.note("b"), "result": result_word(self.session.game()), "actions": actions })
    }

    fn to_text(&self) -> String {
        let mut lines = plot::text(self);
        lines
            .extend(self.errors().map(|(number, judgement)| format!("{number:>4}. {}", describe(judgement))));
        for seat in Seat::BOTH {
            let [mistakes, blunders] = [Verdict::Mistake, Verdict::Blunder].map(|verdict| {
                let made =
                    self.errors().filter(|(_, error)| error.seat == seat && error.verdict() == verdict);
                counted(made.count(), word(verdict))
            });
            lines.push(format!("{}: {mistakes}, {blunders}", self.name(seat)));
        }
        let (reviewed, result) = (counted(self.judgements.len(), "action"), result_word(self.session.game()));
        lines.push(format!("{reviewed} reviewed; result: {result}"));
        lines.join("\n")
    }
}

pub(super) fn describe(judgement: &Judgement) -> String {
    let Judgement { seat, played, best, chance, chance_with_best, .. } = *judgement;
    let (verdict, chance, better) = (word(judgement.verdict()), 100.0 * chance, 100.0 * chance_with_best);
    format!("{seat:?} {played} is a {verdict} ({chance:.0}%); better was {best} ({better:.0}%)")
}

fn key(seat: Seat) -> &'static str {
    ["a", "b"][seat as usize]
}

fn word(verdict: Verdict) -> &'static str {
    match verdict {
        Verdict::Sound => "sound",
        Verdict::Mistake => "mistake",
        Verdict::Blunder => "blunder",
    }
}
