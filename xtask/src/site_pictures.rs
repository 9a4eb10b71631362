//! The site's home-screen icons and the picture of its link preview, from the app's own art.

use std::fs::File;
use std::io::BufWriter;
use std::time::Duration;

use anyhow::{Context, Result};
use masmorra_app::{App, Host, Launch};
use masmorra_canvas::{Canvas, PICTURE_SIZE};
use masmorra_core::{Pos, Size};
use masmorra_scene::{Application, Key};

use crate::workspace;

/// The sides that iOS and Android ask of a home-screen icon, in pixels.
const ICON_SIDES: [i32; 3] = [180, 192, 512];
const ICON_BACKGROUND: Rgb = [0x21, 0x1c, 0x33];
/// The side of a sprite, in its own pixels.
const SPRITE_SIDE: i32 = 16;
/// The size that chat programs ask of a link's picture.
const PREVIEW_SIZE: Size = Size::new(1200, 630);
/// The rows of the title picture that are cut off above its arches.
const PREVIEW_TOP: i32 = 14;

type Rgb = [u8; 3];

pub(crate) fn draw() -> Result<()> {
    ICON_SIDES.into_iter().try_for_each(draw_icon)?;
    draw_preview()
}

/// The window's icon on a plain ground, with room around it, since a phone may cut it to a circle.
fn draw_icon(side: i32) -> Result<()> {
    let (source_side, rgba) = Canvas::default().icon();
    let source_side = source_side as i32;
    let drawn_side = side * 5 / 8 / SPRITE_SIDE * SPRITE_SIDE;
    let margin = (side - drawn_side) / 2;
    write(&format!("icon-{side}.png"), Size::new(side, side), |x, y| {
        let [x, y] = [x, y].map(|at| ((at - margin) * source_side).div_euclid(drawn_side));
        if x.min(y) < 0 || x.max(y) >= source_side {
            return ICON_BACKGROUND;
        }
        match rgba[4 * (y * source_side + x) as usize..] {
            [red, green, blue, alpha, ..] if alpha > 0 => [red, green, blue],
            _ => ICON_BACKGROUND,
        }
    })
}

/// The title picture with no text, which would be too small in a chat, and in one language.
fn draw_preview() -> Result<()> {
    let mut app = App::open(Launch::menu(1), Host::default());
    app.press(Key::letter('s'), false, Duration::ZERO);
    let later = Duration::from_secs(10);
    app.advance(later);
    let board = app.scene(Canvas::reach(PICTURE_SIZE), later).board.context("the menu has no picture")?;
    let hall = Canvas::default().draw_board(&board);
    let scale = PREVIEW_SIZE.width / hall.size().width;
    write("preview.png", PREVIEW_SIZE, |x, y| {
        let [_, rgb @ ..] = hall[Pos::new(x / scale, y / scale + PREVIEW_TOP)].to_be_bytes();
        rgb
    })
}

fn write(name: &str, size: Size, colour: impl Fn(i32, i32) -> Rgb) -> Result<()> {
    let places = (0..size.height).flat_map(|y| (0..size.width).map(move |x| (x, y)));
    let pixels: Vec<u8> = places.flat_map(|(x, y)| colour(x, y)).collect();
    let file = File::create(workspace::root().join("crates/web/site").join(name))?;
    let mut encoder = png::Encoder::new(BufWriter::new(file), size.width as u32, size.height as u32);
    encoder.set_color(png::ColorType::Rgb);
    let mut writer = encoder.write_header()?;
    writer.write_image_data(&pixels)?;
    Ok(writer.finish()?)
}
