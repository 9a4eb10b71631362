//! A's chance after each action of a game, drawn in characters.

use masmorra_ghosts::{Judgement, Verdict};

const MAX_COLUMNS: usize = 72;
/// Odd, so that an even game has a row of its own.
const ROWS: usize = 9;

/// The one mark in a column.
struct Mark {
    row: usize,
    symbol: char,
}

impl Mark {
    /// In a long game a column stands for several actions. It shows the last chance, and the worst verdict.
    fn new(judgements: &[Judgement]) -> Self {
        let chance = judgements.last().map_or(0.5, Judgement::chance_for_a);
        let row = ((1.0 - chance) * (ROWS - 1) as f32).round() as usize;
        let symbol = match judgements.iter().map(Judgement::verdict).max() {
            Some(Verdict::Blunder) => 'X',
            Some(Verdict::Mistake) => '?',
            Some(Verdict::Sound) | None => '*',
        };
        Self { row, symbol }
    }
}

/// The plot's lines; none for a game without actions.
pub(super) fn render(judgements: &[Judgement]) -> Vec<String> {
    if judgements.is_empty() {
        return Vec::new();
    }
    let actions_per_column = judgements.len().div_ceil(MAX_COLUMNS);
    let marks: Vec<_> = judgements.chunks(actions_per_column).map(Mark::new).collect();

    let mut lines = vec!["A's chance (? a mistake, X a blunder)".to_owned()];
    for row in 0..ROWS {
        let percent = 100 - 100 * row / (ROWS - 1);
        let label = if row % 2 == 0 { format!("{percent}%") } else { String::new() };
        let background = if row == ROWS / 2 { '-' } else { ' ' };
        let cells: String =
            marks.iter().map(|mark| if mark.row == row { mark.symbol } else { background }).collect();
        lines.push(format!("{label:>4} |{}", cells.trim_end()));
    }
    let width = marks.len().saturating_sub(2);
    lines.push(format!("      1 {:>width$}", judgements.len()));
    lines
}
