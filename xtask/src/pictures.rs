//! The manual's pictures, drawn by the app itself.

use std::fs::{self, File};
use std::io::BufWriter;
use std::time::Duration;

use anyhow::{Result, bail};
use masmorra_app::{App, Input, Key, Launch, MapFile, Recording};
use masmorra_canvas::{Canvas, PICTURE_SIZE, write_gif, write_png};
use masmorra_core::Session;
use masmorra_solong::{Solution, campaign, solve};

const FILMED_LEVEL: usize = 8;
const EDITED_LEVEL: usize = 4;

pub(crate) fn draw() -> Result<()> {
    let create =
        |name: &str| File::create(crate::root().join("docs/pictures").join(name)).map(BufWriter::new);
    let chapters = campaign();

    let level = &chapters[FILMED_LEVEL].level;
    let Solution::Route(route) = solve(level, 1, &|| false)? else { bail!("the level has no route") };
    let mut quest = Session::new(level.clone());
    route.actions.into_iter().try_for_each(|action| quest.play(action, drop))?;
    let mut film = App::launch(Launch::Film(Recording::SoLong(quest).at(0)));
    write_gif(&mut film, PICTURE_SIZE, create("solong.gif")?, || Ok(()))?;

    let ghosts = fs::read_to_string(crate::root().join("crates/masmorra/tests/fixtures/ghosts-v1.record"))?;
    let map = MapFile::Outside {
        name: "hall.ber".to_owned(),
        draft: Some(chapters[EDITED_LEVEL].level.to_ber().parse()?),
        write: std::rc::Rc::new(|_| Ok(())),
    };
    for (name, launch, keys) in [
        ("title.png", Launch::Menu { seed: 1 }, "s"),
        ("editor.png", Launch::Editor(map), "b"),
        ("ghosts.png", Launch::Resume(Recording::load(&ghosts)?.at(30)), ""),
        ("wumpus.png", Launch::Menu { seed: 1 }, "ss ssss dasdsxa  dd "),
    ] {
        let (mut app, later) = (App::launch(launch), Duration::from_secs(10));
        keys.chars().for_each(|letter| app.input(Input::Press(Key::letter(letter)), Duration::ZERO));
        app.take_jobs().into_iter().for_each(|job| job.run());
        app.advance(later);
        write_png(&app.scene(Canvas::reach(PICTURE_SIZE), later), PICTURE_SIZE, create(name)?)?;
    }
    Ok(())
}
