//! A chart as bars that rise or hang from a middle line.

use masmorra_layout::{Rect, step_at};
use masmorra_scene::Chart;

use crate::font::colour;
use crate::painter::Painter;
use crate::palette::{BACKGROUND, BORDER, GOLD};

const RISING_BAR: u32 = 0xffc9_c0dd;
const HANGING_BAR: u32 = 0xff7a_6ca8;
/// The side of a mark, in the font's pixels.
const MARK_SIDE: i32 = 3;

pub(crate) fn draw(chart: &Chart, painter: &mut Painter, area: Rect) {
    painter.framed(area.inset(-1, -1), BORDER, BACKGROUND);
    if chart.values.is_empty() {
        return;
    }
    let Rect { width, height, .. } = area;
    let mut fill = |x: i32, y: i32, width: i32, height: i32, colour: u32| {
        painter.fill(Rect::new(area.x + x, area.y + y, width, height), colour);
    };
    let middle = height / 2;
    let x_of = |step: usize| ((2 * step + 1) * width as usize / (2 * chart.values.len())) as i32;
    let y_of = |step: usize| {
        let value = chart.values.get(step).copied().flatten().map_or(0.5, |value| value.clamp(0.0, 1.0));
        middle - ((value - 0.5) * (height - 2 * MARK_SIDE) as f32).round() as i32
    };

    for x in 0..width {
        let y = step_at(chart, x, width).map_or(middle, y_of);
        if y < middle {
            fill(x, y, 1, middle - y, RISING_BAR);
        } else {
            fill(x, middle, 1, y - middle, HANGING_BAR);
        }
    }
    fill(0, middle, width, 1, BORDER);
    fill(x_of(chart.current), 0, 1, height, GOLD);
    for &(step, ink) in &chart.marks {
        let x = (x_of(step) - MARK_SIDE / 2).min(width - MARK_SIDE - 1).max(1);
        let y = y_of(step) - MARK_SIDE / 2;
        fill(x - 1, y - 1, MARK_SIDE + 2, MARK_SIDE + 2, BACKGROUND);
        fill(x, y, MARK_SIDE, MARK_SIDE, colour(ink));
    }
}
