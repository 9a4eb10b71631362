//! Every game as a row for a spreadsheet.

use std::io::{self, Write};

use super::set::Set;
use crate::wumpus::player::{Ending, Entrant};

pub(super) const HEADER: &str = "agent,size,world,outcome,score,actions,fault";

pub(super) fn write_world(
    out: &mut dyn Write,
    set: &Set,
    world: u64,
    entrants: &[Entrant],
    endings: &[Ending],
) -> io::Result<()> {
    let size = set.size().map(|size| size.to_string()).unwrap_or_default();
    let world = cell(set.world_name(world));
    for (entrant, Ending { outcome, score, actions, fault }) in entrants.iter().zip(endings) {
        let fault = fault.as_ref().map(|fault| cell(fault.cause.to_string())).unwrap_or_default();
        writeln!(out, "{},{size},{world},{outcome},{score},{actions},{fault}", cell(entrant.to_string()))?;
    }
    Ok(())
}

/// Printable text as a cell. An apostrophe keeps a spreadsheet from running it as a formula.
fn cell(mut text: String) -> String {
    if text.trim_start().starts_with(['=', '+', '-', '@']) {
        text.insert(0, '\'');
    }
    // In many countries spreadsheets split at semicolons.
    if text.contains([',', ';', '"']) { format!("\"{}\"", text.replace('"', "\"\"")) } else { text }
}
