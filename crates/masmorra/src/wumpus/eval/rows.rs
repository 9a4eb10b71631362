//! Every game as a row of CSV, for a spreadsheet.

use std::io::{self, Write};

use masmorra_referee::agent::WorldResult;
use serde::Serialize;

use super::world_set::WorldSet;
use crate::failure::{Failure, Result, io_cause};
use crate::wumpus::entrant::Entrant;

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
}

pub(super) struct RowWriter<'a>(csv::Writer<&'a mut dyn Write>);

impl<'a> RowWriter<'a> {
    pub(super) fn new(out: &'a mut dyn Write) -> Self {
        // In many countries spreadsheets split at semicolons. The writer quotes any field that holds its
        // comment character, and writes no comments.
        Self(csv::WriterBuilder::new().comment(Some(b';')).from_writer(out))
    }

    pub(super) fn write_world(
        &mut self,
        set: &WorldSet,
        index: u64,
        entrants: &[Entrant],
        results: &[WorldResult],
    ) -> Result {
        let size = set.size().map(|size| size.to_string());
        let world = escape_formula(set.world_name(index));
        for (entrant, result) in entrants.iter().zip(results) {
            let row = Row {
                agent: escape_formula(entrant.to_string()),
                size: size.as_deref(),
                world: &world,
                outcome: result.outcome.to_string(),
                score: result.score,
                actions: result.actions,
                fault: result.fault.as_ref().map(|fault| escape_formula(fault.cause.to_string())),
            };
            self.0.serialize(row).map_err(|error| {
                Failure::Usage(format!("cannot write the CSV file: {}", io_cause(&error.into())))
            })?;
        }
        Ok(())
    }

    pub(super) fn flush(&mut self) -> io::Result<()> {
        self.0.flush()
    }
}

/// Adds the apostrophe that keeps a spreadsheet from running printable text as a formula.
fn escape_formula(mut text: String) -> String {
    if text.trim_start().starts_with(['=', '+', '-', '@']) {
        text.insert(0, '\'');
    }
    text
}
