//! A chart: whom it favours at the left, and its plot at the right.

use masmorra_core::Size;
use masmorra_scene::{Chart, Ink, Text};

use crate::Shape;
use crate::rows::{TextRow, Wrapper, split_at_column};

const ROWS: usize = 4;
/// The most columns for the name of a side that has no icon.
const NAME_COLUMNS: i32 = 6;

/// The step of a chart that lies so far across a plot of this width, in cells or in pixels.
pub fn step_at(chart: &Chart, across: i32, width: i32) -> Option<usize> {
    let is_on_a_step = (0..width).contains(&across) && !chart.values.is_empty();
    is_on_a_step.then(|| (2 * across as usize + 1) * chart.values.len() / (2 * width as usize))
}

pub(crate) fn rows(chart: &Chart, wrapper: Wrapper) -> Vec<TextRow> {
    let mut rows = vec![TextRow::default(); ROWS];
    rows[0] = side(&chart.top);
    rows[ROWS - 1] = side(&chart.bottom);
    let plot_start = rows[0].columns.max(rows[ROWS - 1].columns) + 1;
    let plot = Size::new(wrapper.columns - plot_start, ROWS as i32);
    rows[0].columns = plot_start;
    rows[0].underlay(plot, Shape::Chart(chart.clone()));
    rows[0].columns += plot.width;
    for row in &mut rows[1..] {
        row.is_continuation = true;
    }
    rows
}

fn side(text: &Text) -> TextRow {
    let mut row = TextRow::default();
    match text.icon {
        Some(icon) => row.icon(icon),
        None => row.write(Ink::Dim, split_at_column(&text.spoken(), NAME_COLUMNS).0.trim_end()),
    }
    row
}
