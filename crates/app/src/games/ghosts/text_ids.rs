//! For tests: every text id that the game builds from parts.

use masmorra_ghosts::Level;
use masmorra_ghosts::puzzle::{Collection, Idea};
use strum::VariantArray;

use super::lessons::LESSONS;
use crate::games::text_ids::ids;

pub(in crate::games) fn built() -> Vec<String> {
    let lessons = || LESSONS.iter().map(|lesson| lesson.name);
    let grades = || Collection::Graded.puzzles().map(|puzzle| puzzle.problem().turns_left());
    [
        ids("ghosts-level-*", Level::ALL),
        ids("idea-*", Idea::VARIANTS.iter().map(<&str>::from)),
        ids("lesson-*-name", lessons()),
        ids("lesson-*-text", lessons()),
        ids("lesson-*-task", lessons()),
        ids("lesson-*-done", lessons()),
        ids("menu-puzzles-*", grades()),
        ids("menu-puzzles-*-about", grades()),
        ids("online-*-about", ["game-link", "seat-link", "invitation"]),
        ids("online-*-remedy", ["other-site", "no-game"]),
    ]
    .concat()
}
