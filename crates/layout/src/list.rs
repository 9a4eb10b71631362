//! A list. A long one shows a page at a time, so that entries don't move under a pointer that rests on them.

use std::ops::Range;

use masmorra_core::Size;
use masmorra_scene::{ChoiceValue, EntryKind, Ink, Input, List};

use crate::rows::{ICON_COLUMNS, TextRow, padded, split_at_column, width};
use crate::{ButtonFace, Shape};

const CURSOR_COLUMNS: i32 = 2;

/// Some entries that stay together on a page: one entry, or a row of tiles.
struct Block {
    entries: Range<usize>,
    rows: Vec<TextRow>,
}

/// The page that holds the chosen entry, in at most this room.
pub(crate) fn rows(list: &List, room: Size) -> Vec<TextRow> {
    let count = list.entries.len();
    if !list.is_grid() {
        let block = |index| Block { entries: index..index + 1, rows: entry_rows(list, index, room.width) };
        return page_rows((0..count).map(block).collect(), list.chosen, room.height);
    }
    let block = |first: usize| {
        let entries = first..count.min(first + List::GRID_COLUMNS);
        Block { rows: vec![tile_row(list, entries.clone(), room.width)], entries }
    };
    // A tile has no room for its name, so that of the chosen one goes below them all.
    let mut name = TextRow::default();
    name.write(Ink::Accent, cut(&list.entries[list.chosen].label, room.width));
    let blocks = (0..count).step_by(List::GRID_COLUMNS).map(block).collect();
    let mut rows = page_rows(blocks, list.chosen, room.height - 2);
    rows.extend([TextRow { is_continuation: true, ..TextRow::default() }, name.centre()]);
    rows
}

fn page_rows(blocks: Vec<Block>, chosen: usize, height: i32) -> Vec<TextRow> {
    let pages = pages(&blocks, height as usize);
    let page = pages.iter().position(|page| page.contains(&chosen)).unwrap_or(0);
    let shown = blocks.into_iter().filter(|block| pages[page].contains(&block.entries.start));
    let mut rows = Vec::from_iter(shown.flat_map(|block| block.rows));
    if pages.len() > 1 {
        rows.resize(height as usize - 1, TextRow { is_continuation: true, ..TextRow::default() });
        rows.push(pager(&pages, page));
    }
    rows
}

/// The indices of the entries on each page. There is always one page at least.
fn pages(blocks: &[Block], rows: usize) -> Vec<Range<usize>> {
    let needs_pager = blocks.iter().map(|block| block.rows.len()).sum::<usize>() > rows;
    let page_rows = if needs_pager { rows - 1 } else { rows };
    let mut pages = Vec::new();
    let mut page = 0..0;
    let mut used_rows = 0;
    for block in blocks {
        if used_rows + block.rows.len() > page_rows {
            pages.push(std::mem::replace(&mut page, block.entries.clone()));
            used_rows = 0;
        }
        page.end = block.entries.end;
        used_rows += block.rows.len();
    }
    pages.push(page);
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

fn tile_row(list: &List, tiles: Range<usize>, columns: i32) -> TextRow {
    let pitch = (columns + 1) / List::GRID_COLUMNS as i32;
    let mut row = TextRow::default();
    for (place, index) in (0..).zip(tiles) {
        let entry = &list.entries[index];
        let is_chosen = index == list.chosen;
        let mut tile = TextRow::default();
        tile.underlay(Size::new(pitch - 1, 1), Shape::Entry { is_chosen });
        tile = tile.on_click(Some(Input::Choose(index)));
        add_cursor(&mut tile, is_chosen);
        tile.write(label_ink(is_chosen), format!("{:2} ", entry.number.unwrap_or(index + 1)));
        if let Some(badge) = entry.badge {
            tile.icon(badge);
        }
        row.columns = place * pitch;
        row.append(tile);
    }
    row
}

fn add_cursor(row: &mut TextRow, is_chosen: bool) {
    if is_chosen {
        row.push(CURSOR_COLUMNS, Shape::Cursor);
    } else {
        row.columns += CURSOR_COLUMNS;
    }
}

fn label_ink(is_chosen: bool) -> Ink {
    if is_chosen { Ink::Strong } else { Ink::Plain }
}

/// The label, and the values at the right: beside it if they fit, and else below.
fn choice_rows(
    list: &List,
    index: usize,
    values: &[ChoiceValue],
    selected: usize,
    columns: i32,
) -> Vec<TextRow> {
    let is_chosen = index == list.chosen;
    let mut label = TextRow::default();
    add_cursor(&mut label, is_chosen);
    label.write(if is_chosen { Ink::Strong } else { Ink::Dim }, &list.entries[index].label);
    let mut rows = vec![label.on_click(Some(Input::HoverEntry(index)))];

    let mut lines = vec![TextRow::default()];
    for (place, value) in values.iter().enumerate() {
        let mut segment = TextRow::default();
        if place == selected {
            segment.write(Ink::Chosen, format!("[{}]", value.label));
        } else {
            segment.write(Ink::Plain, format!(" {} ", value.label));
        }
        if let Some((badge, _)) = value.badge {
            // The badge takes the space after a label, so that five values with badges fit in a row.
            segment.columns -= i32::from(place != selected);
            segment.icon(badge);
        }
        let segment = segment.on_click(Some(Input::Select(index, place)));
        match lines.last_mut() {
            Some(line) if line.columns + segment.columns <= columns => line.append(segment),
            _ => lines.push(segment),
        }
    }
    let is_beside_label = lines.len() == 1 && rows[0].columns + lines[0].columns < columns;
    if is_beside_label {
        rows[0].columns = columns - lines[0].columns;
        rows[0].append(lines.remove(0));
    }
    for line in lines {
        let mut row =
            TextRow { columns: columns - line.columns, is_continuation: true, ..TextRow::default() };
        row.append(line);
        rows.push(row);
    }
    rows
}

/// The label at the left and the value at the right, and the detail below them. What is too long is cut short.
fn entry_rows(list: &List, index: usize, columns: i32) -> Vec<TextRow> {
    let entry = &list.entries[index];
    if let EntryKind::Choice { values, selected } = &entry.kind {
        return choice_rows(list, index, values, *selected, columns);
    }
    let is_chosen = index == list.chosen;
    let label_ink = if entry.is_primary { Ink::Accent } else { label_ink(is_chosen) };

    let mut row = TextRow::default();
    let height = if entry.detail.is_empty() { 1 } else { 2 };
    row.underlay(Size::new(columns, height), Shape::Entry { is_chosen });
    row = row.on_click(Some(Input::Choose(index)));
    if let Some(icon) = entry.icon {
        row.icon(icon);
    }
    add_cursor(&mut row, is_chosen);
    let indent = row.columns;
    if let Some(number) = entry.number {
        row.write(label_ink, format!("{number:2} "));
    }
    let mut value = cut(&entry.value, columns / 2).to_owned();
    value += if entry.kind == EntryKind::Submenu { " »" } else { " " };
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
