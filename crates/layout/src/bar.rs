//! The bar of buttons along the bottom.

use masmorra_scene::{Button, Ink, Input, Language, Scene};

use crate::key_name;
use crate::rows::{Row, key_and_label};

const GAP: i32 = 2;

/// The scene's own buttons, in as many rows as it takes to break none.
pub(crate) fn rows(scene: &Scene, columns: i32) -> Vec<Row> {
    let mut rows: Vec<Row> = Vec::new();
    for part in parts(scene) {
        match rows.last_mut() {
            Some(row) if row.columns + GAP + part.columns <= columns => {
                row.columns += GAP;
                row.append(part);
            }
            _ => rows.push(part.centre()),
        }
    }
    rows
}

fn parts(scene: &Scene) -> Vec<Row> {
    let mut parts = Vec::new();
    if let Some(steering) = &scene.steering {
        parts.push(key_and_label(&key_name(steering.keys, scene.language), &steering.label));
    }
    for buttons in scene.buttons.chunk_by(|one, next| one.group.is_some() && one.group == next.group) {
        parts.push(match &buttons[0].group {
            Some(label) => group(buttons, label, scene.language),
            None => single(&buttons[0], scene.language),
        });
    }
    parts
}

fn single(button: &Button, language: Language) -> Row {
    let key = button.command.shortcuts.first().map(|&key| key_name(key, language)).unwrap_or_default();
    key_and_label(&key, &button.label).on_click(Some(Input::Command(button.command)))
}

/// Several buttons under one label, as in "1/2/3 release". Each key can be clicked.
fn group(buttons: &[Button], label: &str, language: Language) -> Row {
    let mut row = Row::default();
    for button in buttons {
        if !row.is_blank() {
            row.write(Ink::Dim, "/");
        }
        let mut key = Row::default();
        if let Some(&shortcut) = button.command.shortcuts.first() {
            key.write(Ink::Accent, key_name(shortcut, language));
        }
        row.append(key.on_click(Some(Input::Command(button.command))));
    }
    row.write(Ink::Plain, format!(" {label}"));
    row
}
