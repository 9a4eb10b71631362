//! The editor's pages of help.

use masmorra_scene::Shortcut::{Arrows, Digits};
use masmorra_scene::{Item, Medal, Sprite};

use super::commands::{
    BRUSHES, CLEAR, ERASE, FILE_MENU, GENERATE, MEND, NEXT_PROBLEM, PAINT, PEN, RESIZE, SAVE, SHOW_ROUTE, TRY,
};
use crate::shell::Texts;
use crate::shell::commands::{LEAVE, REDO, UNDO};
use crate::shell::help::{KeysPage, rules_page};

const VALID_MAP: (Sprite, &str) = (Sprite::Medal(Medal::Gold), "editor-help-valid");

pub(super) fn overview_page(texts: &Texts) -> Vec<Item> {
    rules_page(texts, "menu-maps", &[VALID_MAP, (Sprite::Problem, "overview-help-problems")])
}

pub(super) fn editor_page(texts: &Texts) -> Vec<Item> {
    let rules = [
        (Sprite::Brush, "editor-help-paint"),
        VALID_MAP,
        (Sprite::Problem, "editor-help-problems"),
        (Sprite::Boot, "editor-help-file"),
    ];
    rules_page(texts, "menu-editor", &rules)
}

pub(super) fn keys_page(texts: &Texts) -> Vec<Item> {
    KeysPage::new(texts)
        .keys(&[Arrows], "keys-cursor")
        .keys(&[Digits(BRUSHES.len() as u8)], "keys-brush")
        .commands(&[PAINT], "keys-paint")
        .commands(&[ERASE], "keys-erase")
        .commands(&[PEN], "keys-pen")
        .commands(&[RESIZE], "keys-resize")
        .commands(&[CLEAR, GENERATE], "keys-new")
        .commands(&[MEND, NEXT_PROBLEM], "keys-mend")
        .commands(&[TRY, SHOW_ROUTE], "keys-try")
        .commands(&[SAVE, FILE_MENU], "keys-save")
        .commands(&[UNDO, REDO], "keys-editor-undo")
        .commands(&[LEAVE], "keys-editor-leave")
        .items()
}
