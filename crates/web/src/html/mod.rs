//! A scene as HTML: everything but the board. The templates escape every text, so a name is never markup.
//!
//! A control says what it gives in a `data-` attribute, which `site/controls.js` passes back.

mod board_words;
mod chart;
mod hud;
mod items;
mod text;

use std::cell::RefCell;

pub(crate) use board_words::board_words;
use masmorra_app::App;
use masmorra_scene::{Button, Command, Dialog, DialogKind, Hud, Item, Scene, Shortcut, Sprite};
use maud::{Markup, html};
use wasm_bindgen::prelude::wasm_bindgen;

/// What a key does to the thing under a cursor. A pointer or a finger goes to the thing itself.
const FOR_A_CURSOR: [&str; 2] = ["choose", "change"];

/// The HTML of each part of the page, and what the scripts must know to arrange them.
#[wasm_bindgen(getter_with_clone)]
#[derive(Clone, PartialEq)]
#[allow(missing_docs)]
pub struct Page {
    pub language: String,
    pub title: String,
    /// The classes that tell the style sheet what kind of screen it is.
    pub classes: String,
    pub back: String,
    pub help: String,
    pub status: String,
    pub hud: String,
    pub message: String,
    pub panel: String,
    /// How a game ended. It takes the panel's place, and leaves the board in view.
    pub result: String,
    pub buttons: String,
    /// Empty if there is none.
    pub dialog: String,
    /// What only the board shows, a line at a time.
    pub narration: String,
    pub depth: usize,
    /// Changes with each new screen, list or dialog.
    pub epoch: f64,
}

/// The sprites that the HTML has used as icons. It names them by their index here.
#[derive(Default)]
pub(crate) struct Icons(RefCell<Vec<Sprite>>);

impl Icons {
    fn index(&self, sprite: Sprite) -> usize {
        let mut sprites = self.0.borrow_mut();
        sprites.iter().position(|&known| known == sprite).unwrap_or_else(|| {
            sprites.push(sprite);
            sprites.len() - 1
        })
    }

    pub(crate) fn sprite(&self, index: usize) -> Option<Sprite> {
        self.0.borrow().get(index).copied()
    }
}

pub(crate) struct Writer<'a> {
    pub(crate) scene: &'a Scene,
    pub(crate) app: &'a App,
    pub(crate) icons: &'a Icons,
}

impl Writer<'_> {
    pub(crate) fn page(&self) -> Page {
        let scene = self.scene;
        let (title, panel) = self.title_and_panel();
        let (result, modal) = match &scene.dialog {
            Some(dialog) if self.is_result(dialog) => (Some(dialog), None),
            dialog => (None, dialog.as_ref()),
        };
        let classes = [
            ("menu", scene.is_menu),
            ("nested", scene.depth > 0),
            ("paints", scene.paints),
            ("with-clues", matches!(scene.hud, Some(Hud::Clues { .. }))),
            ("with-players", matches!(scene.hud, Some(Hud::Players { .. }))),
            ("with-pad", scene.needs_pad && scene.touch),
            ("with-panel", !panel.is_empty()),
            ("with-result", result.is_some()),
        ];
        let classes: Vec<&str> =
            classes.iter().filter(|(_, applies)| *applies).map(|&(class, _)| class).collect();
        let way_back = if modal.is_none() { self.way_back() } else { None };
        Page {
            language: scene.language.tag().to_owned(),
            title,
            classes: classes.join(" "),
            back: self.header_button(way_back, "back").into_string(),
            help: self.header_button(self.help(), "help").into_string(),
            status: html! { @for text in &scene.status { span { (self.text(text)) } } }.into_string(),
            hud: self.hud().into_string(),
            message: self.message().into_string(),
            panel: self.items(&panel).into_string(),
            result: result.map(|dialog| self.dialog_items(dialog).into_string()).unwrap_or_default(),
            buttons: if modal.is_some() { String::new() } else { self.bar().into_string() },
            dialog: modal.map(|dialog| self.modal(dialog).into_string()).unwrap_or_default(),
            narration: if scene.is_menu { String::new() } else { scene.narration.clone() },
            depth: scene.depth,
            epoch: scene.epoch as f64,
        }
    }

    /// A list inside the menu has its heading as the page's title, and does without the logo.
    fn title_and_panel(&self) -> (String, Vec<&Item>) {
        let mut title = self.scene.title.clone();
        let mut panel = Vec::new();
        let is_inner_list = self.scene.is_menu && self.scene.depth > usize::from(self.scene.dialog.is_some());
        for item in &self.scene.panel {
            match item {
                Item::Heading(heading) if is_inner_list => title = heading.spoken(),
                Item::Logo if is_inner_list => {}
                _ => panel.push(item),
            }
        }
        (title, panel)
    }

    /// The screen's own commands stay on offer beside a result, where a question or a page of help takes them.
    fn is_result(&self, dialog: &Dialog) -> bool {
        dialog.kind == DialogKind::Prompt && self.help().is_some()
    }

    fn help(&self) -> Option<&Button> {
        self.scene.buttons.iter().find(|button| button.command.name == "help")
    }

    fn way_back(&self) -> Option<&Button> {
        self.scene.buttons.iter().find(|button| is_way_back(button.command))
    }

    fn header_button(&self, button: Option<&Button>, class: &str) -> Markup {
        html! {
            @if let Some(Button { command, label, .. }) = button {
                button.tool.(class) type="button" data-command=(command.name) aria-label=(label) title=(label) {}
            }
        }
    }

    /// In a menu each entry has its own few words, so only a remark is left to show.
    fn message(&self) -> Markup {
        let is_said_by_an_entry = self.scene.panel.iter().any(|item| match item {
            Item::List(list) => list.entries.iter().any(|entry| entry.about == self.scene.message),
            _ => false,
        });
        html! { @if !is_said_by_an_entry { (self.text(&self.scene.message)) } }
    }

    /// Help and the way back are in the header. In a mode with no help, the way back is one of its few commands.
    fn bar(&self) -> Markup {
        let is_in_header = |button: &Button| {
            self.help().is_some_and(|help| help.command == button.command || is_way_back(button.command))
        };
        let is_shown =
            |button: &&Button| !is_in_header(button) && !FOR_A_CURSOR.contains(&button.command.name);
        let steering =
            if self.scene.touch || self.scene.is_menu { None } else { self.scene.steering.as_ref() };
        html! {
            @if !self.scene.is_menu {
                @for button in self.scene.buttons.iter().filter(is_shown) { (self.button(button)) }
            }
            @if let Some(steering) = steering {
                p.steering { (self.key(steering.keys)) " " (steering.label) }
            }
        }
    }

    fn modal(&self, dialog: &Dialog) -> Markup {
        let has_list = dialog.items.iter().any(|item| matches!(item, Item::List(_)));
        let is_shown = |button: &&Button| !(has_list && FOR_A_CURSOR.contains(&button.command.name));
        html! {
            div #dialog-text.(dialog.kind) tabindex="0" role="group" aria-labelledby="dialog-title" { (self.dialog_items(dialog)) }
            div.buttons { @for button in self.scene.buttons.iter().filter(is_shown) { (self.button(button)) } }
        }
    }

    /// Without the buttons that the scene has among its own.
    fn dialog_items(&self, dialog: &Dialog) -> Markup {
        let is_repeated = |item: &Item| match item {
            Item::Buttons(buttons) => buttons.iter().all(|button| self.scene.buttons.contains(button)),
            _ => false,
        };
        let items: Vec<&Item> = dialog.items.iter().filter(|item| !is_repeated(item)).collect();
        match &items[..] {
            [Item::Heading(heading), rest @ ..] => {
                html! { h2 #dialog-title { (self.text(heading)) } (self.items(rest)) }
            }
            _ => html! { h2 #dialog-title { (self.scene.title) } (self.items(&items)) },
        }
    }
}

fn is_way_back(command: Command) -> bool {
    command.shortcuts.contains(&Shortcut::Escape)
}
