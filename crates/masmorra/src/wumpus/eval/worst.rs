//! The records of each agent's worst games.

use std::path::Path;

use masmorra_arena::Report;
use masmorra_wumpus::notes::WORLD;

use crate::failure::Result;
use crate::files::Target;
use crate::wumpus::agent_spec::AgentSpec;
use crate::wumpus::world_set::Worlds;

/// Writes a record of each worst game, under the next of `names`.
pub(super) fn write(
    folder: &Path,
    names: impl Iterator<Item = String>,
    report: &Report,
    worlds: &Worlds,
) -> Result {
    for (name, game) in names.zip(&report.worst) {
        let mut session = game.session(&report.name);
        session.notes_mut().set(WORLD, worlds.location(game.world));
        Target::in_batch(&folder.join(name)).write(session.record().to_string())?;
    }
    Ok(())
}

/// The names of `keep` records, the worst first. `index` is the agent's on the command line, from 0.
pub(super) fn file_names(
    keep: u16,
    worlds: &Worlds,
    agent: &AgentSpec,
    index: usize,
) -> impl Iterator<Item = String> {
    let agent = match agent {
        AgentSpec::BuiltIn(kind, _) => kind.to_string(),
        // A command or a path makes no file name.
        AgentSpec::Command(_) => format!("exec{}", index + 1),
        AgentSpec::Submission { .. } => format!("submission{}", index + 1),
    };
    let size = worlds.summary().size.map(|size| format!("-{size}")).unwrap_or_default();
    let digits = keep.to_string().len();
    (1..=keep).map(move |rank| format!("{agent}{size}-{rank:0digits$}.txt"))
}
