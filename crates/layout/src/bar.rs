//! The bar of buttons along the bottom of the page, or of a dialog.

use masmorra_scene::{Button, Ink, Input, Language, Scene};

use crate::rows::{TextRow, first_key};
use crate::{ButtonFace, key_name};

/// The scene's own buttons, in as many rows as it takes to break none. The rows are of about equal length.
pub(crate) fn rows(scene: &Scene, columns: i32) -> Vec<TextRow> {
    let parts = parts(scene);
    let row_count = count_rows(&parts, columns);
    let evenest_columns = (1..columns).find(|&narrower| count_rows(&parts, narrower) == row_count);
    wrap(parts, evenest_columns.unwrap_or(columns))
}

fn count_rows(parts: &[TextRow], columns: i32) -> usize {
    let mut count = 0;
    let mut free_columns = 0;
    for part in parts {
        if part.columns > free_columns {
            count += 1;
            free_columns = columns;
        }
        free_columns -= part.columns;
    }
    count
}

fn wrap(parts: Vec<TextRow>, columns: i32) -> Vec<TextRow> {
    let mut rows: Vec<TextRow> = Vec::new();
    for part in parts {
        match rows.last_mut() {
            Some(row) if row.columns + part.columns <= columns => row.append(part),
            _ => rows.push(part.centre()),
        }
    }
    rows
}

fn parts(scene: &Scene) -> Vec<TextRow> {
    let mut parts = Vec::new();
    if let Some(steering) = &scene.steering {
        let mut row = TextRow { columns: 1, ..TextRow::default() };
        row.key(key_name(steering.keys, scene.language));
        row.write(Ink::Dim, format!(" {} ", steering.label));
        parts.push(row);
    }
    for buttons in scene.buttons.chunk_by(|one, next| one.group.is_some() && one.group == next.group) {
        parts.push(match &buttons[0].group {
            Some(label) => group(buttons, label, scene.language),
            None => button_row(&buttons[0], &buttons[0].label, scene.language),
        });
    }
    parts
}

fn button_row(button: &Button, label: &str, language: Language) -> TextRow {
    let click = button.enabled.then_some(Input::Command(button.command));
    let key = first_key(button.command, language);
    TextRow::button(ButtonFace { key, label: label.to_owned(), is_inline: false }, click)
}

/// Several buttons that show only their keys, before one label, as in "1 2 3 release".
fn group(buttons: &[Button], label: &str, language: Language) -> TextRow {
    let mut row = TextRow::default();
    for button in buttons {
        let has_key = !button.command.shortcuts.is_empty();
        row.append(button_row(button, if has_key { "" } else { &button.label }, language));
    }
    let ink = if buttons.iter().any(|button| button.enabled) { Ink::Plain } else { Ink::Dim };
    row.write(ink, format!("{label} "));
    row
}
