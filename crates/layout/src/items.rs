//! The items of a panel or a dialog, as rows.

use masmorra_scene::{
    Button, Content, Entry, Fact, Field, Ink, Input, Item, KeyHelp, List, Span, Sprite, Text,
};

use crate::key_name;
use crate::rows::{ICON_COLUMNS, Row, Shape, Wrapper, padded, split_at_column, width};

/// A panel with a list always has this height, so that its entries stay put under the pointer.
const LIST_PANEL_ROWS: usize = 15;
const LOG_ROWS: usize = 5;
const LOGO_COLUMNS: i32 = 24;
/// The longest name, and the caret after it.
const FIELD_COLUMNS: i32 = 21;
const FIELD_LABEL_COLUMNS: i32 = 17;
const FACT_LABEL_COLUMNS: i32 = 9;

/// Where paragraphs and buttons go across.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Alignment {
    Left,
    Centre,
}

/// The items from top to bottom, with a blank row between each two.
pub(crate) fn rows(items: &[Item], wrapper: Wrapper, alignment: Alignment) -> Vec<Row> {
    let mut column = Column { rows: Vec::new(), wrapper, alignment, fields: 0 };
    for item in items {
        if !column.rows.is_empty() {
            column.rows.push(Row::default());
        }
        column.add(item);
    }
    let mut rows = column.rows;
    if items.iter().any(|item| matches!(item, Item::List(_))) && rows.len() < LIST_PANEL_ROWS {
        rows.resize(LIST_PANEL_ROWS, Row::default());
    }
    rows
}

struct Column {
    rows: Vec<Row>,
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
            Item::Facts { heading, facts } => self.add_facts(heading.as_ref(), facts),
            Item::List(list) => self.add_list(list),
            Item::Field(field) => self.add_field(field),
            Item::Log(log) => self.add_log(log),
            Item::Chart(chart) => self.add_centred(&Text::new(Ink::Dim, &chart.label)),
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
        let mut logo = Row::default();
        logo.push(LOGO_COLUMNS, Shape::Icon(Sprite::Logo));
        self.rows.extend([Row::default(), logo.centre(), Row::default()]);
    }

    fn add_facts(&mut self, heading: Option<&Text>, facts: &[Fact]) {
        if let Some(heading) = heading {
            self.add_left(&with_margins(heading));
        }
        for fact in facts {
            let mut start = Row::default();
            if let Some(label) = &fact.label {
                start.write(Ink::Dim, padded(label, FACT_LABEL_COLUMNS));
            }
            self.rows.extend(self.wrapper.after(start, &fact.value));
        }
    }

    /// A long list shows a page at a time, so that entries don't move under a pointer that rests on them.
    fn add_list(&mut self, list: &List) {
        let page_rows = LIST_PANEL_ROWS.saturating_sub(self.rows.len()).max(1);
        let first = list.chosen / page_rows * page_rows;
        for (index, entry) in list.entries.iter().enumerate().skip(first).take(page_rows) {
            let row = entry_row(entry, index == list.chosen, self.wrapper.columns);
            self.rows.push(row.on_click(Some(Input::Choose(index))));
        }
    }

    fn add_field(&mut self, field: &Field) {
        let mut row = Row::default();
        if let Some(icon) = field.icon {
            row.bullet(icon);
        }
        if !field.label.is_empty() {
            row.write(Ink::Plain, padded(&field.label, FIELD_LABEL_COLUMNS));
        }
        let caret = if field.focused && !field.read_only { "_" } else { "" };
        let ink = if field.focused { Ink::Chosen } else { Ink::Strong };
        row.write(ink, padded(&format!("{}{caret}", field.text), FIELD_COLUMNS));
        row.write(Ink::Plain, field.suffix.as_str());
        self.rows.push(row.on_click(Some(Input::Focus(self.fields))).centre());
        self.fields += 1;
    }

    /// A log keeps its rows while it is short, so that the panel doesn't grow with it.
    fn add_log(&mut self, log: &[Text]) {
        let latest = &log[log.len().saturating_sub(LOG_ROWS)..];
        let mut rows: Vec<Row> = latest.iter().flat_map(|text| self.wrapper.left(text)).collect();
        rows.drain(..rows.len().saturating_sub(LOG_ROWS));
        rows.resize(LOG_ROWS, Row::default());
        self.rows.extend(rows);
    }

    /// One to a row in the centre, or else two to a row.
    fn add_buttons(&mut self, buttons: &[Button]) {
        let wrapper = self.wrapper;
        let face = |button: &Button| wrapper.button_face(Some(button.command), &button.label);
        if self.alignment == Alignment::Centre {
            self.rows.extend(buttons.iter().map(|button| face(button).centre()));
            return;
        }
        for pair in buttons.chunks(2) {
            let mut row = face(&pair[0]);
            if let Some(second) = pair.get(1) {
                row.columns = (row.columns + 1).max(wrapper.columns / 2);
                row.append(face(second));
            }
            self.rows.push(row);
        }
    }

    fn add_keys(&mut self, help: &[KeyHelp]) {
        let language = self.wrapper.language;
        let names = |help: &KeyHelp| {
            help.keys.iter().map(|&key| key_name(key, language)).collect::<Vec<_>>().join(" ")
        };
        let widest = help.iter().map(|help| width(&names(help))).max().unwrap_or(0);
        for help in help {
            let mut start = Row::default();
            start.write(Ink::Accent, padded(&names(help), widest + 2));
            self.rows.extend(self.wrapper.after(start, &Text::new(Ink::Plain, &help.about)));
        }
    }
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

/// The label at the left, cut short if need be, and the value at the right.
fn entry_row(entry: &Entry, is_chosen: bool, columns: i32) -> Row {
    let mut row = Row::default();
    if let Some(icon) = entry.icon {
        row.icon(icon);
    }
    let (label_ink, value_ink) =
        if is_chosen { (Ink::Chosen, Ink::Chosen) } else { (Ink::Plain, Ink::Accent) };
    row.write(label_ink, if is_chosen { "> " } else { "  " });
    if let Some(number) = entry.number {
        row.write(label_ink, format!("{number:2} "));
    }
    let value = format!("{} ", entry.value);
    let badge_columns = if entry.badge.is_some() { ICON_COLUMNS } else { 0 };
    let label_columns = columns - row.columns - width(&value) - badge_columns;
    let (label, _) = split_at_column(&entry.label, label_columns - 1);
    row.write(label_ink, padded(label.trim_end(), label_columns));
    row.write(value_ink, value);
    if let Some(badge) = entry.badge {
        row.icon(badge);
    }
    row
}
