//! Wrapping lines and buttons into rows.

use masmorra_core::Pos;
use unicode_width::{UnicodeWidthChar, UnicodeWidthStr};

use super::Run;
use crate::{Button, Content, Ink, Input, Line, Span, Sprite};

/// The width of an icon in a line of text.
const ICON_COLUMNS: i32 = 3;
const LOGO_COLUMNS: i32 = 24;

/// One row of wrapped text, with its runs placed from column 0.
#[derive(Default)]
pub(super) struct Row {
    pub(super) runs: Vec<Run>,
    pub(super) columns: i32,
    pub(super) centred: bool,
}

impl Row {
    fn push(&mut self, content: Content, columns: i32, style: &Span) {
        match (self.runs.last_mut(), content) {
            (
                Some(Run {
                    span: Span { content: Content::Text(text), ink, click },
                    columns: run_columns,
                    ..
                }),
                Content::Text(more),
            ) if (*ink, *click) == (style.ink, style.click) => {
                text.push_str(&more);
                *run_columns += columns;
            }
            (_, content) => {
                let span = Span { content, ink: style.ink, click: style.click };
                self.runs.push(Run { at: Pos::new(self.columns, 0), columns, span });
            }
        }
        self.columns += columns;
    }
}

pub(super) fn wrap_all(lines: &[Line], columns: i32) -> Vec<Row> {
    lines.iter().flat_map(|line| wrap(line, columns)).collect()
}

pub(super) fn wrap(line: &Line, columns: i32) -> Vec<Row> {
    let hangs = !line.centred && matches!(line.spans.first(), Some(Span { content: Content::Icon(_), .. }));
    let indent = if hangs { ICON_COLUMNS + 1 } else { 0 };
    let mut rows = Vec::new();
    let mut row = Row { centred: line.centred, ..Row::default() };
    let mut add = |content: Content, ink_columns: i32, all_columns: i32, style: &Span| {
        if ink_columns > 0 && row.columns + ink_columns > columns && !row.runs.is_empty() {
            rows.push(std::mem::replace(
                &mut row,
                Row { runs: Vec::new(), columns: indent, centred: line.centred },
            ));
        }
        // A space that ends a full row is dropped.
        match content {
            Content::Text(word) if row.columns + all_columns > columns => {
                row.push(Content::Text(word.trim_end().to_owned()), ink_columns, style);
                row.columns = row.columns.max(columns);
            }
            content => row.push(content, all_columns, style),
        }
    };
    for span in &line.spans {
        match &span.content {
            Content::Icon(Sprite::Logo) => add(span.content.clone(), LOGO_COLUMNS, LOGO_COLUMNS, span),
            Content::Icon(_) => add(span.content.clone(), ICON_COLUMNS, ICON_COLUMNS, span),
            Content::Text(text) => {
                text.split_inclusive(' ').flat_map(|word| pieces(word, columns - indent)).for_each(|word| {
                    add(
                        Content::Text(word.to_owned()),
                        word.trim_end().width() as i32,
                        word.width() as i32,
                        span,
                    );
                })
            }
        }
    }
    rows.push(row);
    rows
}

/// A word that no row can hold, such as a path, in pieces that fit.
fn pieces(mut word: &str, columns: i32) -> impl Iterator<Item = &str> {
    std::iter::from_fn(move || {
        let mut width = 0;
        let overflows = |&(at, letter): &(usize, char)| {
            width += letter.width().unwrap_or(0) as i32;
            at > 0 && width > columns && letter != ' '
        };
        let piece;
        (piece, word) = word.split_at(word.char_indices().find(overflows).map_or(word.len(), |(at, _)| at));
        (!piece.is_empty()).then_some(piece)
    })
}

/// Buttons wrap whole.
pub(super) fn wrap_buttons(buttons: &[Button], columns: i32) -> Vec<Row> {
    const GAP: i32 = 2;
    let mut rows: Vec<Row> = Vec::new();
    for button in buttons {
        let parts = [(Ink::Accent, format!("{} ", button.cap)), (Ink::Plain, button.label.clone())];
        let needed: i32 = parts.iter().map(|(_, text)| text.width() as i32).sum();
        let mut row = match rows.pop_if(|row| row.columns + GAP + needed <= columns) {
            Some(row) => Row { columns: row.columns + GAP, ..row },
            None => Row { centred: true, ..Row::default() },
        };
        for (ink, text) in parts {
            let style =
                Span { content: Content::Text(String::new()), ink, click: button.key.map(Input::Press) };
            let width = text.width() as i32;
            row.push(Content::Text(text), width, &style);
        }
        rows.push(row);
    }
    rows
}
