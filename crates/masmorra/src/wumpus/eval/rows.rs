//! Every game as a row of CSV, for a spreadsheet.

use std::io::{self, Write};

use masmorra_arena::agent::GameResult;
use serde::Serialize;

use crate::failure::{Failure, Result, io_cause};
use crate::spreadsheet::{self, escape_formula};
use crate::wumpus::entrant::Entrant;
use crate::wumpus::world_set::WorldSet;

/// The fields' names are the header.
#[derive(Serialize)]
struct Row<'a> {
    agent: String,
    size: Option<&'a str>,
    world: &'a str,
    outcome: String,
    score: i64,
    actions: usize,
    fault: Option<String>,
    /// A column only where there are several.
    #[serde(rename = "try", skip_serializing_if = "Option::is_none")]
    attempt: Option<usize>,
}

pub(super) struct RowWriter<'a> {
    out: csv::Writer<&'a mut dyn Write>,
    tries: usize,
}

impl<'a> RowWriter<'a> {
    pub(super) fn new(out: &'a mut dyn Write, tries: u32) -> Self {
        Self { out: spreadsheet::writer(out), tries: tries as usize }
    }

    /// `results` has each agent's tries, one agent after another.
    pub(super) fn write_world(
        &mut self,
        set: &WorldSet,
        index: u64,
        entrants: &[Entrant],
        results: &[GameResult],
    ) -> Result {
        let size = set.size().map(|size| size.to_string());
        let world = escape_formula(set.world_name(index));
        for (place, result) in results.iter().enumerate() {
            let row = Row {
                agent: escape_formula(entrants[place / self.tries].to_string()),
                size: size.as_deref(),
                world: &world,
                outcome: result.outcome.to_string(),
                score: result.score,
                actions: result.actions,
                fault: result.fault.as_ref().map(|fault| escape_formula(fault.cause.to_string())),
                attempt: (self.tries > 1).then_some(place % self.tries + 1),
            };
            self.out.serialize(row).map_err(|error| {
                Failure::Usage(format!("cannot write the CSV file: {}", io_cause(&error.into())))
            })?;
        }
        Ok(())
    }

    pub(super) fn flush(&mut self) -> io::Result<()> {
        self.out.flush()
    }
}
