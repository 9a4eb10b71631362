//! What the scripts are told about a picture, and about a game that is shared.

use masmorra_app::{App, Button, Key, Scene};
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
    /// The label of each button that can be pressed.
    pub buttons: Vec<String>,
    /// The text of the field that letters go to, if there is one.
    pub typing: Option<String>,
    /// Whether dragging a finger paints, rather than steers.
    pub paints: bool,
    /// Whether Escape leads anywhere.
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
    pub(crate) fn new(
        scene: &Scene,
        buttons: &[Button],
        picture: &Picture,
        app: &App,
        wake: Option<f64>,
    ) -> Self {
        let dialog = scene.dialog.iter().flat_map(|dialog| &dialog.lines).map(|line| app.spoken(line));
        let keys = buttons.iter().map(|button| format!("{}: {}", button.cap, button.label));
        Self {
            address: picture.pixels.as_ptr().addr(),
            width: picture.size.width,
            height: picture.size.height,
            enlargement: picture.enlargement,
            wake,
            language: app.language().tag().to_owned(),
            title: scene.title.clone(),
            news: lines(
                [scene.title.clone(), scene.narration.clone(), app.spoken(&scene.message)]
                    .into_iter()
                    .chain(dialog),
            ),
            details: lines(
                [&scene.status].into_iter().chain(&scene.panel).map(|line| app.spoken(line)).chain(keys),
            ),
            buttons: buttons
                .iter()
                .filter(|button| button.key.is_some())
                .map(|button| button.label.clone())
                .collect(),
            typing: scene.typing.clone(),
            paints: scene.paints,
            nested: buttons.iter().any(|button| button.key == Some(Key::Escape)),
        }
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

fn lines(texts: impl Iterator<Item = String>) -> String {
    texts.filter(|text| !text.is_empty()).collect::<Vec<_>>().join("\n")
}
