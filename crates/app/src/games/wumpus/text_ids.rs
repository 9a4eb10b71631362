//! For tests: every text id that the game builds from parts.

use masmorra_wumpus::{AgentKind, Difficulty, MistakeKind, Technique};
use strum::VariantArray;

use super::agent_names::LISTED;
use super::lesson::Lesson;
use super::preset::Density;
use crate::games::text_ids::ids;

pub(in crate::games) fn built() -> Vec<String> {
    let senses = ["breeze", "stench", "glitter"];
    [
        ids("agent-*", AgentKind::VARIANTS),
        ids("agent-*-about", LISTED),
        ids("agent-*-habit", LISTED),
        ids("debrief-*", Technique::VARIANTS),
        ids("density-*", Density::VARIANTS),
        ids("difficulty-*", Difficulty::VARIANTS),
        ids("difficulty-*-about", Difficulty::VARIANTS),
        ids("difficulty-*-brief", Difficulty::VARIANTS),
        ids("mine-lesson-*", Lesson::all().filter(|lesson| !lesson.is_guided()).map(Lesson::number)),
        ids("mine-lesson-*-text", Lesson::all().map(Lesson::number)),
        ids("mistake-*", MistakeKind::VARIANTS),
        ids("mistake-*-title", MistakeKind::VARIANTS),
        ids("odds-*", ["pit", "wumpus", "gold"]),
        ids("technique-*", Technique::VARIANTS),
        ids("technique-*-about", Technique::VARIANTS),
        ids("wumpus-*", senses),
        ids("wumpus-*-brief", senses),
        ids("wumpus-*-brief", ["wumpuses", "wumpuses-at-most"]),
        ids("wumpus-no-*", senses),
    ]
    .concat()
}
