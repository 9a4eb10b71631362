//! The board for a screen reader: a table of rooms that can be chosen, or a field's lines in words.

use masmorra_app::App;
use masmorra_core::Pos;
use masmorra_scene::{Board, BoardKind};
use maud::{Markup, html};

/// Of a large board, it tells the part that the scene holds.
pub(crate) fn board_words(board: &Board, app: &App) -> Markup {
    let cells = app.describe(board);
    let rows = cells.chunk_by(|(one, _), (next, _)| one.y == next.y);
    html! {
        @if board.kind == BoardKind::Field {
            ul {
                @for row in rows { li { (app.page_text("line")) " " (row[0].0.y + 1) ": " (runs(row, app)) "." } }
            }
        } @else {
            table {
                @for row in rows {
                    tr {
                        @for (pos, words) in row {
                            td {
                                button type="button" tabindex="-1" data-cell=(format!("{},{}", pos.x, pos.y)) {
                                    (pos.column_name()) (board.row_label(pos.y)) ": " (words)
                                }
                            }
                        }
                    }
                }
            }
        }
    }
}

/// As in "wall 1 to 4; piece 7", by columns.
fn runs(row: &[(Pos, String)], app: &App) -> String {
    let alike = row.chunk_by(|(one, words), (next, more)| next.x == one.x + 1 && words == more);
    let run = |cells: &[(Pos, String)]| {
        let (first, words) = &cells[0];
        match cells.len() as i32 {
            1 => format!("{words} {}", first.x + 1),
            length => format!("{words} {} {} {}", first.x + 1, app.page_text("to"), first.x + length),
        }
    };
    alike.map(run).collect::<Vec<_>>().join("; ")
}
