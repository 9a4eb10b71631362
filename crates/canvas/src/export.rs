//! PNG and GIF files of what an app shows, on a clock of their own.

use std::borrow::Cow;
use std::collections::HashMap;
use std::io::{self, Write};
use std::time::Duration;

use masmorra_core::{Pos, Size};
use masmorra_layout::Rect;
use masmorra_scene::{Application, Board, Scene};

use crate::Canvas;

/// The size of exported pictures, and of a new window.
pub const PICTURE_SIZE: Size = Size::new(1152, 720);

/// The size of exported GIFs, which are for a chat or a notebook and so must be light.
pub const GIF_SIZE: Size = Size::new(PICTURE_SIZE.width / 2, PICTURE_SIZE.height / 2);

/// GIFs count in hundredths of a second, and viewers slow down anything much faster than this.
const GIF_FRAME: Duration = Duration::from_millis(50);
const GIF_LAST_FRAME: Duration = Duration::from_secs(2);

/// Writes one picture of the scene.
pub fn write_png(scene: &Scene, size: Size, out: impl Write) -> io::Result<()> {
    let mut pixels = vec![0; size.area()];
    Canvas::default().draw(scene, None, &mut pixels, size);
    encode_png(&pixels, size, out)
}

pub(crate) fn encode_png(pixels: &[u32], size: Size, out: impl Write) -> io::Result<()> {
    let mut encoder = png::Encoder::new(out, size.width as u32, size.height as u32);
    encoder.set_color(png::ColorType::Rgb);
    let mut writer = encoder.write_header()?;
    writer.write_image_data(&pixels.iter().flat_map(|&pixel| rgb(pixel)).collect::<Vec<_>>())?;
    Ok(writer.finish()?)
}

/// Writes an animation of the app left to itself, from time zero until it is still. `on_frame` can report
/// progress, or fail to stop the work.
pub fn write_gif(
    app: &mut dyn Application,
    size: Size,
    out: impl Write,
    mut on_frame: impl FnMut() -> io::Result<()>,
) -> io::Result<()> {
    let mut encoder = gif::Encoder::new(out, size.width as u16, size.height as u16, &[]).map_err(to_io)?;
    encoder.set_repeat(gif::Repeat::Infinite).map_err(to_io)?;
    let mut canvas = Canvas::default();
    let mut shown = vec![0; size.area()];
    let mut pixels = vec![0; size.area()];
    let mut now = Duration::ZERO;
    loop {
        on_frame()?;
        app.advance(now);
        let wake = app.wake(now);
        let mut scene = app.scene(Canvas::reach(size), now);
        if wake.is_some()
            && let Some(board) = &mut scene.board
        {
            steady(board);
        }
        canvas.draw(&scene, None, &mut pixels, size);
        let frames =
            wake.map(|wake| wake.saturating_sub(now).as_micros().div_ceil(GIF_FRAME.as_micros()).max(1));
        let length = frames.map_or(GIF_LAST_FRAME, |frames| GIF_FRAME * frames as u32);
        encoder.write_frame(&changes(&shown, &pixels, size, length)).map_err(to_io)?;
        if wake.is_none() {
            encoder.into_inner().map_err(to_io)?;
            return Ok(());
        }
        std::mem::swap(&mut shown, &mut pixels);
        now += length;
    }
}

/// Takes out the jolts, the lamps' flicker, and the glide of the lamps and the camera. They change pixels all over the
/// board, and would be most of a GIF's bytes.
fn steady(board: &mut Board) {
    board.shake = Pos::default();
    board.focus = board.focus.cell.into();
    for lamp in &mut board.lamps {
        lamp.spot = lamp.spot.cell.into();
        lamp.radius = lamp.radius.round();
    }
}

/// A frame that holds only the pixels that differ from those shown.
fn changes(shown: &[u32], pixels: &[u32], size: Size, length: Duration) -> gif::Frame<'static> {
    const UNCHANGED: u8 = 0;
    let area = changed_area(shown, pixels, size);
    let mut palette = vec![0; 3];
    let mut indices = HashMap::new();
    // Most pixels have the colour of the one before, which saves a look-up.
    let mut latest_colour = 0;
    let mut latest_index = UNCHANGED;
    let mut index_of = |colour: u32| {
        if colour != latest_colour {
            latest_index =
                *indices.entry(colour).or_insert_with(|| add_to_palette(&mut palette, rgb(colour)));
            latest_colour = colour;
        }
        latest_index
    };
    let mut buffer = Vec::with_capacity(area.size().area());
    for y in area.y..area.y + area.height {
        let first = size.index(Pos::new(area.x, y));
        let row = shown[first..].iter().zip(&pixels[first..]).take(area.width as usize);
        buffer.extend(row.map(|(&old, &new)| if new == old { UNCHANGED } else { index_of(new) }));
    }
    gif::Frame {
        delay: (length.as_millis() / 10) as u16,
        transparent: Some(UNCHANGED),
        left: area.x as u16,
        top: area.y as u16,
        width: area.width as u16,
        height: area.height as u16,
        palette: Some(palette),
        buffer: Cow::Owned(buffer),
        ..gif::Frame::default()
    }
}

/// Adds a colour to a palette and gives its index. Light, shadows and a dialog together can
/// overfill it, and then the nearest colour stands in.
pub(crate) fn add_to_palette(palette: &mut Vec<u8>, colour: [u8; 3]) -> u8 {
    if let Ok(index) = u8::try_from(palette.len() / 3) {
        palette.extend(colour);
        return index;
    }
    let distance = |index: &u8| -> u32 {
        let entry = &palette[3 * usize::from(*index)..];
        entry.iter().zip(colour).map(|(a, b)| u32::from(a.abs_diff(b)).pow(2)).sum()
    };
    // The first entry is the transparent one.
    (1..=u8::MAX).min_by_key(distance).unwrap_or(1)
}

/// The smallest rectangle around the differences, or one pixel if there are none.
fn changed_area(shown: &[u32], pixels: &[u32], size: Size) -> Rect {
    let width = size.width as usize;
    let mut left = width;
    let mut right = 0;
    let mut changed_rows = Vec::new();
    for (y, (old, new)) in (0..).zip(shown.chunks(width).zip(pixels.chunks(width))) {
        if old != new {
            let differs = |(old, new): (&u32, &u32)| old != new;
            left = left.min(old.iter().zip(new).position(differs).unwrap_or(width));
            right = right.max(old.iter().zip(new).rposition(differs).unwrap_or(0));
            changed_rows.push(y);
        }
    }
    match (changed_rows.first(), changed_rows.last()) {
        (Some(&top), Some(&bottom)) => {
            Rect::new(left as i32, top, (right - left + 1) as i32, bottom - top + 1)
        }
        _ => Rect::new(0, 0, 1, 1),
    }
}

/// The red, green and blue of a painted pixel.
#[inline]
pub fn rgb(pixel: u32) -> [u8; 3] {
    let [_, red, green, blue] = pixel.to_be_bytes();
    [red, green, blue]
}

fn to_io(error: gif::EncodingError) -> io::Error {
    match error {
        gif::EncodingError::Io(error) => error,
        other => io::Error::other(other),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn colours_beyond_a_full_palette_take_the_nearest() {
        let pixels: Vec<u32> = (0..255).chain([0x0001_0007]).map(|colour| 0xff00_0000 | colour).collect();
        let frame = changes(&[0; 256], &pixels, Size::new(256, 1), GIF_FRAME);
        assert_eq!(frame.palette.as_ref().map(Vec::len), Some(3 * 256));
        assert_eq!(frame.buffer[255], frame.buffer[7]);
    }
}
