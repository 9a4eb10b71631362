//! Links and files, on their way in and out.

use masmorra_app::Notice;
use wasm_bindgen::prelude::wasm_bindgen;

use crate::game::{Game, time};

#[wasm_bindgen(typescript_custom_section)]
const CLIPBOARD: &str = "export interface Clipboard { copy(text: string): boolean; }";

#[wasm_bindgen]
extern "C" {
    /// Copies a text, and says whether it could. It never throws.
    #[wasm_bindgen(typescript_type = "Clipboard")]
    pub type Clipboard;

    #[wasm_bindgen(method, js_name = copy)]
    fn put(this: &Clipboard, text: &str) -> bool;
}

impl masmorra_app::Clipboard for Clipboard {
    fn copy(&mut self, text: &str) -> bool {
        self.put(text)
    }

    /// The page's fields paste by themselves.
    fn paste(&mut self) -> Option<String> {
        None
    }
}

/// A file for the browser to save.
#[wasm_bindgen(getter_with_clone)]
#[allow(missing_docs)]
pub struct Download {
    pub name: String,
    pub text: String,
}

/// What is on the screen, ready to be sent.
#[wasm_bindgen(getter_with_clone)]
#[allow(missing_docs)]
pub struct Shared {
    pub about: String,
    pub message: Option<String>,
    pub fragment: Option<String>,
    /// The name of its file.
    pub name: Option<String>,
    /// That file's text.
    pub text: Option<String>,
}

#[wasm_bindgen]
impl Game {
    /// Opens a link or a file.
    pub fn open(&mut self, name: &str, bytes: &[u8], text: &str, now: f64) {
        self.app.open_decoded(name, bytes, text, time(now));
    }

    /// The game on the screen as a link and a file, if there is one.
    pub fn share(&mut self, now: f64) -> Option<Shared> {
        let shared = self.app.share(time(now))?;
        let (name, text) = shared.file.map(|file| (file.name, file.text)).unzip();
        Some(Shared { about: shared.about, message: shared.message, fragment: shared.fragment, name, text })
    }

    /// What the player has asked of the page since the last call: `share`, `lab` or `notifications`.
    #[wasm_bindgen(js_name = takeWish)]
    pub fn take_wish(&mut self) -> Option<String> {
        self.app.take_notices().into_iter().find_map(|notice| match notice {
            Notice::Share => Some("share".to_owned()),
            Notice::Lab => Some("lab".to_owned()),
            Notice::AllowNotifications => Some("notifications".to_owned()),
            _ => None,
        })
    }

    /// The files that the player has asked for since the last call.
    #[wasm_bindgen(js_name = takeDownloads)]
    pub fn take_downloads(&mut self) -> Vec<Download> {
        self.app
            .take_downloads()
            .into_iter()
            .map(|file| Download { name: file.name, text: file.text })
            .collect()
    }
}
