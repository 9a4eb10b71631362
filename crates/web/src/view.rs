//! What the scripts are told about a picture, and about a game that is shared.

use masmorra_layout::key_name;
use masmorra_scene::{Button, Entry, Item, Language, Scene, Shortcut, Text};
use wasm_bindgen::prelude::wasm_bindgen;

use crate::picture::Picture;

/// A picture, and the same in words.
#[wasm_bindgen(getter_with_clone)]
#[allow(missing_docs)]
pub struct View {
    /// Where the pixels are in the module's memory.
    pub address: usize,
    pub width: i32,
    pub height: i32,
    /// The screen's pixels to each of the picture's.
    pub enlargement: f32,
    /// When to draw again, unless the picture is still.
    pub wake: Option<f64>,
    pub language: String,
    pub title: String,
    /// Sentences for a screen reader to announce when they change, a line each.
    pub news: String,
    /// The rest of the text, for it to read on request.
    pub details: String,
    /// The name of each button's command.
    pub commands: Vec<String>,
    /// Each button's label.
    pub labels: Vec<String>,
    /// The text of the field that letters go to, if there is one.
    pub typing: Option<String>,
    /// Whether dragging a finger paints, rather than steers.
    pub paints: bool,
    /// Whether there is a way back.
    pub nested: bool,
}

/// A game as a link and as a file.
#[wasm_bindgen(getter_with_clone)]
#[allow(missing_docs)]
pub struct Shared {
    pub about: String,
    pub fragment: Option<String>,
    pub name: String,
    pub text: String,
}

impl View {
    /// The words of a view that has no picture yet.
    pub(crate) fn new(scene: &Scene, wake: Option<f64>) -> Self {
        let mut news = vec![scene.title.clone(), scene.narration.clone(), scene.message.spoken()];
        for item in scene.dialog.iter().flat_map(|dialog| &dialog.items) {
            news.extend(spoken(item, scene.language));
        }
        let mut details: Vec<String> = scene.status.iter().map(Text::spoken).collect();
        details.extend(scene.panel.iter().flat_map(|item| spoken(item, scene.language)));
        if let Some(steering) = &scene.steering {
            details.push(keys_and_use(&[steering.keys], &steering.label, scene.language));
        }
        details.extend(scene.buttons.iter().map(|button| spoken_button(button, scene.language)));
        Self {
            address: 0,
            width: 0,
            height: 0,
            enlargement: 1.0,
            wake,
            language: scene.language.tag().to_owned(),
            title: scene.title.clone(),
            news: lines(news),
            details: lines(details),
            commands: scene.buttons.iter().map(|button| button.command.name.to_owned()).collect(),
            labels: scene.buttons.iter().map(|button| button.label.clone()).collect(),
            typing: scene.focused_field().filter(|field| !field.read_only).map(|field| field.text.clone()),
            paints: scene.paints,
            nested: scene.way_back().is_some(),
        }
    }

    pub(crate) fn point_to(&mut self, picture: &Picture) {
        self.address = picture.pixels.as_ptr().addr();
        self.width = picture.size.width;
        self.height = picture.size.height;
        self.enlargement = picture.enlargement;
    }
}

impl From<masmorra_app::Shared> for Shared {
    fn from(shared: masmorra_app::Shared) -> Self {
        Self {
            about: shared.about,
            fragment: shared.fragment,
            name: shared.file_name,
            text: shared.file_text,
        }
    }
}

/// An item's lines, as a screen reader should say them.
fn spoken(item: &Item, language: Language) -> Vec<String> {
    match item {
        Item::Facts { heading, facts } => {
            let mut lines: Vec<String> = heading.iter().map(Text::spoken).collect();
            for fact in facts {
                lines.push(format!("{} {}", fact.label.as_deref().unwrap_or_default(), fact.value.spoken()));
            }
            lines
        }
        Item::List(list) => list.entries.iter().map(Entry::words).collect(),
        Item::Field(field) => vec![format!("{} {}{}", field.label, field.text, field.suffix)],
        Item::Buttons(buttons) => buttons.iter().map(|button| spoken_button(button, language)).collect(),
        Item::Keys(keys) => keys.iter().map(|help| keys_and_use(&help.keys, &help.about, language)).collect(),
        _ => item.texts().into_iter().map(Text::spoken).collect(),
    }
}

fn spoken_button(button: &Button, language: Language) -> String {
    keys_and_use(button.command.shortcuts.get(..1).unwrap_or_default(), &button.label, language)
}

fn keys_and_use(keys: &[Shortcut], about: &str, language: Language) -> String {
    let names: Vec<String> = keys.iter().map(|&key| key_name(key, language)).collect();
    format!("{}: {about}", names.join(" "))
}

fn lines(texts: Vec<String>) -> String {
    texts.iter().map(|text| text.trim()).filter(|text| !text.is_empty()).collect::<Vec<_>>().join("\n")
}
