//! What the lab says, in the reader's language.

use masmorra_app::{FluentArgs, Texts, say};
use masmorra_arena::FaultCause;
use masmorra_core::text::printable;
use masmorra_scene::Language;
use masmorra_wumpus::Percepts;
use serde_json::{Map, Value};
use wasm_bindgen::prelude::wasm_bindgen;

use crate::from_json;

/// The lab's texts in one language.
#[wasm_bindgen]
pub struct Words {
    pub(crate) texts: Texts,
}

#[wasm_bindgen]
impl Words {
    /// The texts for the first of these locales that the lab speaks, or else in English.
    #[wasm_bindgen(constructor)]
    pub fn new(locales: Vec<String>) -> Self {
        let language = locales.iter().find_map(|locale| Language::of_locale(locale)).unwrap_or_default();
        Self { texts: Texts::with(language, [include_str!("en.ftl"), include_str!("pt.ftl")]) }
    }

    /// The language's tag.
    pub fn language(&self) -> String {
        self.texts.language().tag().to_owned()
    }

    /// The text `lab-ID`, with the variables in a JSON object.
    pub fn format(&self, id: &str, variables: &str) -> Result<String, String> {
        let mut args = FluentArgs::new();
        for (name, value) in from_json::<Map<String, Value>>(variables)? {
            match value {
                Value::String(text) => args.set(name, text),
                number => args.set(name, number.as_i64()),
            }
        }
        Ok(self.texts.format(&format!("lab-{id}"), &args))
    }
}

impl Words {
    /// The text `lab-ID`, which has no variables.
    pub(crate) fn get(&self, id: &str) -> String {
        say!(self.texts, &format!("lab-{id}"))
    }

    /// A figure with the language's decimal mark.
    pub(crate) fn figure(&self, text: &str) -> String {
        text.replace('.', &self.get("decimal-mark"))
    }

    /// Percepts under the names that the agent's code has for them.
    pub(crate) fn percepts(&self, percepts: Percepts) -> String {
        if percepts.is_empty() {
            self.get("no-percepts")
        } else {
            Vec::from_iter(percepts.names()).join(", ")
        }
    }

    pub(crate) fn fault(&self, cause: &FaultCause) -> String {
        let texts = &self.texts;
        match cause {
            FaultCause::Raised(exception) => say!(texts, "lab-raised", exception = exception),
            FaultCause::Returned(value) | FaultCause::UnknownAction(value, _) => {
                say!(texts, "lab-returned", value = printable(value))
            }
            FaultCause::MissingPackage(package) => say!(texts, "lab-missing-package", package = package),
            FaultCause::AskedForInput => self.get("asked-for-input"),
            FaultCause::NeverReturned(timeout) => {
                say!(texts, "lab-never-returned", seconds = timeout.as_secs())
            }
            _ => self.get("no-answer"),
        }
    }
}
