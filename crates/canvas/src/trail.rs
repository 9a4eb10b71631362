//! A picture of a whole map with a route drawn across it.

use std::io::{self, Write};

use masmorra_core::{Dir, Pos, Size};
use masmorra_layout::{Mouse, Rect};
use masmorra_scene::{Ink, Scene, Text};

use crate::export::encode_png;
use crate::font::CHARACTER;
use crate::sprites::TILE;
use crate::surface::Surface;
use crate::{BACKGROUND, Canvas, PICTURE_SIZE, TextGrid};

/// The route's colour runs through these from start to end. They also grow darker, for those who see no hue.
const SHADES: [[i32; 3]; 4] = [[255, 255, 255], [127, 214, 107], [90, 169, 255], [240, 86, 160]];
/// How far the line keeps to the right of the middle, in a sprite's pixels, so that the way back shows too.
const LANE: i32 = 3;

/// Writes the scene's whole board, with a line through the cells of `trail`. A repeated cell is a wait.
pub fn write_trail_png(mut scene: Scene, caption: &str, trail: &[Pos], out: impl Write) -> io::Result<()> {
    let cells = scene.board.as_ref().map(|board| board.size).unwrap_or_default();
    let (zoom, scale) = match cells.area() {
        ..=600 => (3, 2),
        601..=10_000 => (2, 2),
        _ => (1, 1),
    };
    let margin = 3 * CHARACTER.height * scale + TILE;
    let size = Size::new(
        (cells.width * TILE * zoom + TILE).max(PICTURE_SIZE.width / 2 * scale),
        cells.height * TILE * zoom + margin,
    );
    scene.status = vec![Text::new(Ink::Strong, caption)];
    scene.message = Text::default();

    let mut canvas = Canvas::default();
    let mut pixels = vec![0; size.area()];
    canvas.draw_on(TextGrid::at_scale(size, scale), &scene, &Mouse::default(), &mut pixels);
    if let Some(view) = canvas.last.and_then(|layout| layout.board) {
        let mut surface = Surface::new(&mut pixels, size);
        let in_picture = |area: Rect| area.scaled(view.zoom).shifted(view.area.x, view.area.y);
        let strokes = strokes(trail);
        // First all outlines, so that crossings stay unbroken.
        for &(area, _) in &strokes {
            surface.fill(in_picture(area).inset(-1, -1), BACKGROUND);
        }
        for &(area, step) in &strokes {
            surface.fill(in_picture(area), shade(step, trail.len()));
        }
    }
    encode_png(&pixels, size, out)
}

/// The rectangles that make the line, in the sprites' pixels, each with the number of its step.
fn strokes(trail: &[Pos]) -> Vec<(Rect, usize)> {
    let middle = |cell: Pos| Pos::new(cell.x * TILE + TILE / 2, cell.y * TILE + TILE / 2);
    let between =
        |a: Pos, b: Pos| Rect::new(a.x.min(b.x), a.y.min(b.y), (a.x - b.x).abs() + 1, (a.y - b.y).abs() + 1);
    let mut strokes = Vec::new();
    let mut pen: Option<(Pos, Dir)> = None;
    for (step, pair) in trail.windows(2).enumerate() {
        let Some(dir) = pair[0].dir_to(pair[1]) else {
            let at = pen.map_or(middle(pair[0]), |(at, heading)| at.stride(heading, LANE));
            strokes.push((between(at, at).inset(-2, -2), step));
            continue;
        };
        let lane = |cell: Pos| middle(cell).stride(dir.turned(1), LANE);
        let start = lane(pair[0]);
        let end = lane(pair[1]).stride(dir, -LANE);
        let mut points = match pen {
            None => vec![start],
            Some((at, heading)) if heading == dir.opposite() => vec![at, at.stride(heading, LANE), start],
            Some((at, heading)) if heading == dir => vec![at],
            Some((at, heading)) => vec![at, start.stride(heading.turned(1), LANE)],
        };
        points.push(end);
        strokes.extend(points.windows(2).map(|pair| (between(pair[0], pair[1]), step)));
        if step % 3 == 0 {
            for back in 1..=2 {
                let barb = end.stride(dir, -3 - back);
                strokes.push((
                    between(barb.stride(dir.turned(1), back), barb.stride(dir.turned(3), back)),
                    step,
                ));
            }
        }
        pen = Some((end, dir));
    }
    strokes
}

fn shade(step: usize, steps: usize) -> u32 {
    let along = step * (SHADES.len() - 1) * 256 / steps;
    let from = SHADES[along / 256];
    let to = SHADES[along / 256 + 1];
    let part = along as i32 % 256;
    let [red, green, blue] =
        [0, 1, 2].map(|channel| (from[channel] + (to[channel] - from[channel]) * part / 256) as u8);
    u32::from_be_bytes([255, red, green, blue])
}
