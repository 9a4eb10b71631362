//! The ways to start so_long.

use std::rc::Rc;

use masmorra_solong::{Dialect, Level};

use super::editor::Editor;
use super::label::MapLabel;
use super::play::Play;
use super::{Announcement, MapFile, Time, source};
use crate::shell::Launch;

/// The campaign, from the level at this index, or from its last.
pub fn campaign(index: usize, time: Time) -> Launch {
    Launch::new(move |_| Play::screen(source::campaign_level(index, time)))
}

/// Generated levels, ever harder, until the hero is hit. The seed fixes the whole run.
pub fn endless(seed: u64, time: Time) -> Launch {
    Launch::new(move |_| Play::screen(source::new_run(seed, time)))
}

/// The map in a file with this path and this text. It goes by the file's name. Both are empty if it has no file.
pub fn map(level: Level, path: &str, text: &str, time: Time) -> Launch {
    let label = MapLabel::of_file(path, text);
    Launch::new(move |_| Play::screen(source::own_map(level.clone(), label.clone(), time)))
}

/// One map as the 42 assignment has it: one try, no undo, and any key leaves the ending.
pub fn assignment(level: Level, announce: Rc<dyn Fn(Announcement)>) -> Launch {
    Launch::new(move |_| Play::assignment(level.clone(), Rc::clone(&announce)))
}

/// The map editor, which reads and writes the map in this dialect.
pub fn editor(file: MapFile, dialect: Dialect) -> Launch {
    Launch::new(move |cx| Box::new(Editor::open(file.clone(), dialect.clone(), cx)))
}
