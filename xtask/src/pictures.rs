//! The manual's pictures, drawn from the records that the tests keep.

use std::fs::{self, File};
use std::io::BufWriter;
use std::time::Duration;

use anyhow::Result;
use masmorra_app::{App, Launch, Recording};
use masmorra_canvas::{Canvas, PICTURE_SIZE, write_gif, write_png};

pub(crate) fn draw() -> Result<()> {
    let create =
        |name: &str| File::create(crate::root().join("docs/pictures").join(name)).map(BufWriter::new);
    let load = |game: &str| -> Result<Recording> {
        let path = crate::root().join(format!("crates/masmorra/tests/fixtures/{game}-v1.record"));
        Ok(Recording::load(&fs::read_to_string(path)?)?)
    };
    let mut quest = App::launch(Launch::Film(load("solong")?.at(0)));
    write_gif(&mut quest, PICTURE_SIZE, create("solong.gif")?, || Ok(()))?;
    for (game, actions) in [("ghosts", 30), ("wumpus", 5)] {
        let scene = App::launch(Launch::Film(load(game)?.at(actions)))
            .scene(Canvas::reach(PICTURE_SIZE), Duration::ZERO);
        write_png(&scene, PICTURE_SIZE, create(&format!("{game}.png"))?)?;
    }
    Ok(())
}
