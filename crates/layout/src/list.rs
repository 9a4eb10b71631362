//! A list. A long one shows a page at a time, so that entries don't move under a pointer that rests on them.

use std::ops::Range;

use masmorra_core::Size;
use masmorra_scene::{Entry, Ink, Input, List};

use crate::rows::{ICON_COLUMNS, TextRow, padded, split_at_column, width};
use crate::{ButtonFace, Shape};

const CURSOR_COLUMNS: i32 = 2;

/// The page that holds the chosen entry, in at most this room.
pub(crate) fn rows(list: &List, room: Size) -> Vec<TextRow> {
    let pages = pages(list, room.height);
    let page = pages.iter().position(|page| page.contains(&list.chosen)).unwrap_or(0);
    let mut rows = Vec::new();
    for index in pages[page].clone() {
        rows.extend(entry_rows(list, index, room.width));
    }
    if pages.len() > 1 {
        rows.resize(room.height as usize - 1, TextRow { is_continuation: true, ..TextRow::default() });
        rows.push(pager(&pages, page));
    }
    rows
}

fn height(entry: &Entry) -> i32 {
    if entry.detail.is_empty() { 1 } else { 2 }
}

/// The indices of the entries on each page. There is always one page at least.
fn pages(list: &List, rows: i32) -> Vec<Range<usize>> {
    let needs_pager = list.entries.iter().map(height).sum::<i32>() > rows;
    let page_rows = if needs_pager { rows - 1 } else { rows };
    let mut pages = Vec::new();
    let mut first = 0;
    let mut used_rows = 0;
    for (index, entry) in list.entries.iter().enumerate() {
        if used_rows + height(entry) > page_rows {
            pages.push(first..index);
            first = index;
            used_rows = 0;
        }
        used_rows += height(entry);
    }
    pages.push(first..list.entries.len());
    pages
}

/// The page's number, between buttons that turn to its neighbours.
fn pager(pages: &[Range<usize>], page: usize) -> TextRow {
    let turn = |label: &str, to: Option<&Range<usize>>| {
        let click = to.map(|entries| Input::HoverEntry(entries.start));
        TextRow::button(ButtonFace { label: label.to_owned(), ..ButtonFace::default() }, click)
    };
    let mut row = turn("<", pages[..page].last());
    row.write(Ink::Dim, format!(" {}/{} ", page + 1, pages.len()));
    row.append(turn(">", pages.get(page + 1)));
    row.centre()
}

/// The label at the left and the value at the right, and the detail below them. What is too long is cut short.
fn entry_rows(list: &List, index: usize, columns: i32) -> Vec<TextRow> {
    let entry = &list.entries[index];
    let is_chosen = index == list.chosen;
    let label_ink = if is_chosen { Ink::Strong } else { Ink::Plain };

    let mut row = TextRow::default();
    row.underlay(Size::new(columns, height(entry)), Shape::Entry { is_chosen });
    row = row.on_click(Some(Input::Choose(index)));
    if let Some(icon) = entry.icon {
        row.icon(icon);
    }
    if is_chosen {
        row.push(CURSOR_COLUMNS, Shape::Cursor);
    } else {
        row.columns += CURSOR_COLUMNS;
    }
    let indent = row.columns;
    if let Some(number) = entry.number {
        row.write(label_ink, format!("{number:2} "));
    }
    let value = format!("{} ", cut(&entry.value, columns / 2));
    let badge_columns = if entry.badge.is_some() { ICON_COLUMNS } else { 0 };
    let label_columns = columns - row.columns - width(&value) - badge_columns;
    row.write(label_ink, padded(cut(&entry.label, label_columns - 1), label_columns));
    row.write(Ink::Accent, value);
    if let Some(badge) = entry.badge {
        row.icon(badge);
    }
    if entry.detail.is_empty() {
        return vec![row];
    }

    let mut detail = TextRow { columns: indent, is_continuation: true, ..TextRow::default() };
    detail.write(Ink::Dim, padded(cut(&entry.detail, columns - indent), columns - indent));
    vec![row, detail]
}

fn cut(characters: &str, columns: i32) -> &str {
    split_at_column(characters, columns).0.trim_end()
}
