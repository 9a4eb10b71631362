//! PNG and GIF files of a recorded game.

use std::io;
use std::time::Duration;

use masmorra_app::{App, Host, Recording};
use masmorra_canvas::{Canvas, GIF_SIZE, PICTURE_SIZE};
use masmorra_core::{Game, Session};
use masmorra_scene::Application;
use masmorra_solong::{Level, SoLong};

use crate::failure::{Failure, Result};
use crate::files::Target;
use crate::{interrupt, output};

/// At 16 pixels a cell, about the most that picture viewers open.
const MAX_PICTURED_CELLS: usize = 100_000;

/// Draws the game at the recording's cursor.
pub(crate) fn write_png(recording: Recording, target: &Target) -> Result {
    let scene = App::open(recording.headless_replay(), Host::default())
        .scene(Canvas::reach(PICTURE_SIZE), Duration::ZERO);
    target.fill(|out| masmorra_canvas::write_png(&scene, PICTURE_SIZE, out))
}

/// Refuses a map whose picture would be too large.
pub(crate) fn check_route_png(level: &Level) -> Result {
    match level.size().area() {
        ..=MAX_PICTURED_CELLS => Ok(()),
        cells => Err(Failure::Usage(format!(
            "--png draws maps of at most {MAX_PICTURED_CELLS} cells, and this one has {cells}"
        ))),
    }
}

/// Draws the whole map as it is at the start, with the hero's way across it.
pub(crate) fn write_route_png(session: &Session<SoLong>, caption: &str, target: &Target) -> Result {
    let mut session = session.clone();
    session.seek(0);
    let size = session.game().view().level.size();
    let scene = App::open(Recording::SoLong(session.clone()).headless_replay(), Host::default())
        .scene(size, Duration::ZERO);
    let mut trail = vec![session.game().view().hero];
    while session.redo(drop).is_some() {
        trail.push(session.game().view().hero);
    }
    target.fill(|out| masmorra_canvas::write_trail_png(scene, caption, &trail, out))
}

/// Draws the whole game.
pub(crate) fn write_gif(recording: Recording, target: &Target) -> Result {
    recording.check_gif_length().map_err(Failure::Usage)?;
    let mut app = App::open(recording.at(0).headless_replay(), Host::default());
    let spinner = output::spinner("drawing the GIF");
    // Stopping by an error lets the unfinished file be removed.
    interrupt::defer();
    target.fill(|out| {
        masmorra_canvas::write_gif(&mut app, GIF_SIZE, out, || {
            spinner.tick();
            if interrupt::requested() { Err(io::Error::other("interrupted")) } else { Ok(()) }
        })
    })
}
