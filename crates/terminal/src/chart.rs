//! A chart as block characters, over a row that points out its marks and the step on show.

use masmorra_core::Pos;
use masmorra_layout::{Rect, step_at};
use masmorra_scene::{Chart, Ink};
use ratatui::buffer::Buffer;

use crate::cells::write;
use crate::glyphs::{self, BACKGROUND};

/// By the eighths of a character that they fill.
const BLOCKS: [&str; 9] = [" ", "▁", "▂", "▃", "▄", "▅", "▆", "▇", "█"];

pub(crate) fn draw(chart: &Chart, buffer: &mut Buffer, area: Rect) {
    if chart.values.is_empty() {
        return;
    }
    let column_of = |step: usize| (2 * step + 1) * area.width as usize / (2 * chart.values.len());
    let axis = area.y + area.height - 1;
    let bar_rows = area.height - 1;
    for column in 0..area.width {
        let is_current = column as usize == column_of(chart.current);
        let step = if is_current { Some(chart.current) } else { step_at(chart, column, area.width) };
        let Some(value) = step.and_then(|step| chart.values.get(step).copied().flatten()) else { continue };
        let eighths = (value * (8 * bar_rows) as f32).round() as i32;
        let style = glyphs::ink(if is_current { Ink::Accent } else { Ink::Dim }).bg(BACKGROUND);
        for row in 0..bar_rows {
            let block = BLOCKS[(eighths - 8 * row).clamp(0, 8) as usize];
            write(buffer, Pos::new(area.x + column, axis - 1 - row), block, style);
        }
    }

    let below = |step: usize| Pos::new(area.x + column_of(step) as i32, axis);
    for &(step, ink) in &chart.marks {
        write(buffer, below(step), "•", glyphs::ink(ink));
    }
    write(buffer, below(chart.current), "^", glyphs::ink(Ink::Accent));
}
