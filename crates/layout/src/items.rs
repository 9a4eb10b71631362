//! The items of a panel or a dialog, as rows.

use masmorra_core::Size;
use masmorra_scene::{Button, Content, Fact, Field, Ink, Input, Item, KeyHelp, Span, Sprite, Text};

use crate::rows::{TextRow, Wrapper, padded, width};
use crate::{Shape, chart, key_name, list};

/// A panel with a list always has this height, so that its entries stay put under the pointer.
const LIST_PANEL_ROWS: usize = 15;
const MIN_LIST_ROWS: usize = 8;
const MIN_LOG_ROWS: usize = 2;
const LOG_INDENT: i32 = 4;
const LOGO_COLUMNS: i32 = 24;
/// The longest name of a player, and the caret after it.
const FIELD_COLUMNS: i32 = 21;
const FIELD_LABEL_COLUMNS: i32 = 17;
const FACT_LABEL_COLUMNS: i32 = 9;

/// Where paragraphs and buttons go across.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Alignment {
    Left,
    Centre,
}

/// The items from top to bottom, with a blank row between each two. A log grows until they fill `height`.
pub(crate) fn rows(items: &[Item], wrapper: Wrapper, alignment: Alignment, height: i32) -> Vec<TextRow> {
    let mut column = Column { rows: Vec::new(), wrapper, alignment, fields: 0 };
    // A list and a log are fitted in last, when it is known how many rows the rest leaves.
    let mut fitted = Vec::new();
    for (index, item) in items.iter().enumerate() {
        if index > 0 {
            column.rows.push(TextRow::default());
        }
        if matches!(item, Item::List(_) | Item::Log(_)) {
            fitted.push((column.rows.len(), item));
        }
        column.add(item);
    }

    let mut rows = column.rows;
    let has_list = fitted.iter().any(|(_, item)| matches!(item, Item::List(_)));
    let mut inserted = 0;
    for (at, item) in fitted {
        let new_rows = match item {
            Item::List(list) => {
                let spare_rows = LIST_PANEL_ROWS.saturating_sub(rows.len()).max(MIN_LIST_ROWS);
                list::rows(list, Size::new(wrapper.columns, spare_rows as i32))
            }
            Item::Log(log) if !has_list => {
                let spare_rows = (height.max(0) as usize).saturating_sub(rows.len());
                log_rows(log, wrapper, spare_rows.max(MIN_LOG_ROWS))
            }
            Item::Log(log) => log_rows(log, wrapper, MIN_LOG_ROWS),
            _ => Vec::new(),
        };
        let at = at + inserted;
        inserted += new_rows.len();
        rows.splice(at..at, new_rows);
    }
    if has_list && rows.len() < LIST_PANEL_ROWS {
        rows.resize(LIST_PANEL_ROWS, TextRow::default());
    }
    rows
}

/// The end of a log. It keeps all its rows while it is short, so that the panel doesn't grow with it.
fn log_rows(log: &[Text], wrapper: Wrapper, height: usize) -> Vec<TextRow> {
    let latest = &log[log.len().saturating_sub(height)..];
    let mut rows: Vec<TextRow> = latest.iter().flat_map(|text| wrapper.hanging(text, LOG_INDENT)).collect();
    rows.drain(..rows.len().saturating_sub(height));
    rows.resize(height, TextRow { is_continuation: true, ..TextRow::default() });
    rows
}

struct Column {
    rows: Vec<TextRow>,
    wrapper: Wrapper,
    alignment: Alignment,
    /// How many fields have been added.
    fields: usize,
}

impl Column {
    fn add(&mut self, item: &Item) {
        match item {
            Item::Logo => self.add_logo(),
            Item::Paragraph(text) if self.alignment == Alignment::Left => self.add_left(text),
            Item::Heading(text) | Item::Paragraph(text) => self.add_centred(text),
            Item::Notes(notes) => notes.iter().for_each(|note| self.add_centred(note)),
            Item::Link(address) => self.add_centred(&Text::new(Ink::Strong, address)),
            Item::Facts { heading, facts } => self.add_facts(heading.as_ref(), facts),
            Item::Field(field) => self.add_field(field),
            Item::List(_) | Item::Log(_) => {}
            Item::Chart(chart) => self.rows.extend(chart::rows(chart, self.wrapper)),
            Item::Buttons(buttons) => self.add_buttons(buttons),
            Item::Keys(keys) => self.add_keys(keys),
        }
    }

    fn add_left(&mut self, text: &Text) {
        self.rows.extend(self.wrapper.left(text));
    }

    fn add_centred(&mut self, text: &Text) {
        self.rows.extend(self.wrapper.centred(text));
    }

    /// The picture reaches into the rows above and below its own.
    fn add_logo(&mut self) {
        let mut logo = TextRow::default();
        logo.push(LOGO_COLUMNS, Shape::Icon(Sprite::Logo));
        self.rows.extend([TextRow::default(), logo.centre(), TextRow::default()]);
    }

    fn add_facts(&mut self, heading: Option<&Text>, facts: &[Fact]) {
        if let Some(heading) = heading {
            self.add_left(&with_margins(heading));
        }
        for fact in facts {
            let mut start = TextRow::default();
            if let Some(label) = &fact.label {
                start.write(Ink::Dim, padded(label, FACT_LABEL_COLUMNS));
            }
            self.rows.extend(self.wrapper.after(start, &fact.value));
        }
    }

    /// The label goes before the box, or above it where the two don't fit in one row.
    fn add_field(&mut self, field: &Field) {
        let mut row = TextRow::default();
        if let Some(icon) = field.icon {
            row.bullet(icon);
        }
        if !field.label.is_empty() {
            row.write(Ink::Plain, padded(&format!("{} ", field.label), FIELD_LABEL_COLUMNS));
        }
        let click = Some(Input::Focus(self.fields));
        self.fields += 1;
        let suffix = if field.suffix.is_empty() { String::new() } else { format!(" {}", field.suffix) };
        if row.columns + FIELD_COLUMNS + width(&suffix) > self.wrapper.columns {
            self.rows.push(row.on_click(click.clone()).centre());
            row = TextRow::default();
        }
        let room = self.wrapper.columns - row.columns - width(&suffix);
        let columns = if field.is_wide { room.max(FIELD_COLUMNS) } else { FIELD_COLUMNS };
        let text = end_within(&field.text, columns - 1).to_owned();
        let has_caret = field.focused && !field.read_only;
        row.push(columns, Shape::Field { text, is_focused: field.focused, has_caret });
        row.write(Ink::Plain, suffix);
        self.rows.push(row.on_click(click).centre());
    }

    /// One to a row in the centre, or else two to a row where they fit.
    fn add_buttons(&mut self, buttons: &[Button]) {
        let wrapper = self.wrapper;
        let face = |button: &Button| wrapper.inline_button(button.command, &button.label, button.enabled);
        if self.alignment == Alignment::Centre {
            self.rows.extend(buttons.iter().map(|button| face(button).centre()));
            return;
        }
        let mut faces = buttons.iter().map(face).peekable();
        while let Some(mut row) = faces.next() {
            let second_start = (row.columns + 1).max(wrapper.columns / 2);
            if let Some(second) = faces.next_if(|second| second_start + second.columns <= wrapper.columns) {
                row.columns = second_start;
                row.append(second);
            }
            self.rows.push(row);
        }
    }

    fn add_keys(&mut self, help: &[KeyHelp]) {
        let language = self.wrapper.language;
        let keys_of = |help: &KeyHelp| {
            let mut row = TextRow::default();
            for &key in &help.keys {
                row.key(key_name(key, language));
                row.columns += 1;
            }
            row
        };
        let widest = help.iter().map(|help| keys_of(help).columns).max().unwrap_or(0);
        for help in help {
            let start = TextRow { columns: widest + 1, ..keys_of(help) };
            self.rows.extend(self.wrapper.after(start, &Text::new(Ink::Plain, &help.about)));
        }
    }
}

/// As much of the end as fits in `columns` columns, because that is where one types.
fn end_within(characters: &str, columns: i32) -> &str {
    let mut ends = characters.char_indices().map(|(start, _)| &characters[start..]);
    ends.find(|end| width(end) <= columns).unwrap_or_default()
}

/// Words that may be shown inverted need a space on each side, inside the box.
fn with_margins(heading: &Text) -> Text {
    let mut heading = heading.clone();
    if heading.icon.is_some()
        && let [Span { content: Content::Words(_, words), .. }] = &mut heading.spans[..]
    {
        *words = format!(" {words} ");
    }
    heading
}
