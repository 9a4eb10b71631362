//! Every game as a row of CSV, for a spreadsheet.

use std::io::{self, Write};

use masmorra_arena::{Entrant, PlayedWorld};
use masmorra_classroom::spreadsheet::{self, escape_formula};
use masmorra_core::text::printable;
use serde::Serialize;

use crate::wumpus::world_set::Worlds;

/// The fields' names are the header.
#[derive(Serialize)]
struct GameRow<'a> {
    agent: String,
    size: Option<String>,
    world: &'a str,
    outcome: String,
    score: i64,
    actions: usize,
    fault: Option<String>,
    /// A column only where there are several.
    #[serde(rename = "try", skip_serializing_if = "Option::is_none")]
    attempt: Option<usize>,
}

pub(super) struct RowWriter<'a>(csv::Writer<&'a mut (dyn Write + Send)>);

impl<'a> RowWriter<'a> {
    pub(super) fn new(out: &'a mut (dyn Write + Send)) -> Self {
        Self(spreadsheet::writer(out))
    }

    pub(super) fn write_world(
        &mut self,
        worlds: &Worlds,
        entrants: &[Entrant],
        played: &PlayedWorld,
    ) -> io::Result<()> {
        let is_random = matches!(worlds, Worlds::Random(..));
        let world = escape_formula(worlds.set().name(played.index));
        for (entrant, tries) in entrants.iter().zip(played.tries_by_entrant()) {
            for (number, game) in (1..).zip(tries) {
                self.0.serialize(GameRow {
                    agent: escape_formula(printable(&entrant.name)),
                    size: is_random.then(|| game.setup.world().size().to_string()),
                    world: &world,
                    outcome: if game.is_unplayed() {
                        "unplayed".to_owned()
                    } else {
                        game.outcome.to_string()
                    },
                    score: game.score,
                    actions: game.actions.len(),
                    fault: game.fault.as_ref().map(|fault| escape_formula(fault.cause.to_string())),
                    attempt: (tries.len() > 1).then_some(number),
                })?;
            }
        }
        Ok(())
    }

    pub(super) fn flush(&mut self) -> io::Result<()> {
        self.0.flush()
    }
}
