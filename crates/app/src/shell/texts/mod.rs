//! Everything that a player reads, kept apart from the code in Fluent's format.

use fluent_bundle::{FluentArgs, FluentBundle, FluentMessage, FluentResource, FluentValue};
use masmorra_scene::{Button, Command, Language};

/// The shell's own texts, in the order of `Language::ALL`.
const SHELL_TEXTS: [&str; 2] = [include_str!("en.ftl"), include_str!("pt.ftl")];

/// Looks up a text and fills in its variables: `say!(texts, "moves", count = 3)`.
#[macro_export]
macro_rules! say {
    ($texts:expr, $id:expr $(, $name:ident = $value:expr)* $(,)?) => {{
        #[allow(unused_mut)]
        let mut args = $crate::FluentArgs::new();
        $(args.set(stringify!($name), $value);)*
        $texts.format($id, &args)
    }};
}

/// The texts of one language. Where a text's `name` is the word for "you", `ID-you` stands in for it, if there is one.
pub struct Texts {
    language: Language,
    /// Whether `ID-touch`, where there is one, stands in for `ID`.
    pub(crate) touch: bool,
    bundle: FluentBundle<FluentResource>,
}

impl Texts {
    /// The shell's texts, and each game's.
    pub(crate) fn new(language: Language, games: impl Iterator<Item = [&'static str; 2]>) -> Self {
        let mut bundle = FluentBundle::new(vec![language.tag().parse().expect("a language tag")]);
        // The marks that isolate variables would show as boxes in a bitmap font.
        bundle.set_use_isolating(false);
        for sources in games.chain([SHELL_TEXTS]) {
            let resource =
                FluentResource::try_new(sources[language as usize].to_owned()).expect("valid Fluent");
            bundle.add_resource(resource).expect("no text is defined twice");
        }
        Self { language, touch: false, bundle }
    }

    /// Their language.
    pub fn language(&self) -> Language {
        self.language
    }

    /// The work of [`say!`].
    pub fn format(&self, id: &str, args: &FluentArgs) -> String {
        let for_touch = if self.touch { self.bundle.get_message(&format!("{id}-touch")) } else { None };
        let message =
            self.addressed_to_player(id, args).or(for_touch).or_else(|| self.bundle.get_message(id));
        let Some(pattern) = message.and_then(|message| message.value()) else {
            debug_assert!(false, "the text `{id}` is missing");
            return id.to_owned();
        };
        let mut errors = Vec::new();
        let text = self.bundle.format_pattern(pattern, Some(args), &mut errors).replace('\n', " ");
        debug_assert!(errors.is_empty(), "the text `{id}` is faulty: {errors:?}");
        text
    }

    fn addressed_to_player(&self, id: &str, args: &FluentArgs) -> Option<FluentMessage<'_>> {
        let FluentValue::String(name) = args.get("name")? else { return None };
        if *name == say!(self, "you") { self.bundle.get_message(&format!("{id}-you")) } else { None }
    }

    /// Whether there is a text with this id.
    pub(crate) fn has(&self, id: &str) -> bool {
        self.bundle.has_message(id)
    }

    /// A text with no variables, if there is one with this id.
    pub(super) fn optional(&self, id: &str) -> Option<String> {
        self.has(id).then(|| say!(self, id))
    }

    pub(crate) fn button(&self, command: Command) -> Button {
        Button::new(command, say!(self, &format!("do-{}", command.name)))
    }
}

#[cfg(test)]
mod tests {
    use std::collections::{BTreeMap, BTreeSet};

    use super::*;

    fn all_sources() -> impl Iterator<Item = [&'static str; 2]> {
        crate::games::ALL.iter().map(|game| game.texts).chain([SHELL_TEXTS])
    }

    /// Each text's id, with the variables that it uses.
    fn outline(source: &str) -> BTreeMap<&str, BTreeSet<&str>> {
        let mut outline = BTreeMap::<_, BTreeSet<_>>::new();
        let mut id = "";
        for line in source.lines().filter(|line| !line.is_empty() && !line.starts_with('#')) {
            if let Some((start, _)) = line.split_once(" =")
                && !start.starts_with(' ')
            {
                id = start;
            }
            let variables = line.split("{ $").skip(1).filter_map(|rest| rest.split(' ').next());
            outline.entry(id).or_default().extend(variables);
        }
        outline
    }

    #[test]
    fn portuguese_has_every_text_and_every_variable() {
        // A parser's own words are English, so the translation of these gives only the place.
        let quoting = ["storage-damaged", "setting-invalid"];
        for [english, portuguese] in all_sources() {
            let mut english = outline(english);
            for (_, variables) in english.iter_mut().filter(|(id, _)| quoting.contains(id)) {
                variables.remove("cause");
            }
            assert_eq!(outline(portuguese), english);
        }
    }

    #[test]
    fn every_letter_is_in_the_windows_font() {
        for source in all_sources().flatten() {
            assert_eq!(source.chars().find(|&letter| letter > '\u{ff}'), None);
        }
    }

    #[test]
    fn no_text_names_a_key_or_is_padded() {
        for [english, _] in all_sources() {
            for (_, text) in english.lines().filter_map(|line| line.split_once(" = ")) {
                for banned in ["Press ", "press ", "Enter ", "Esc ", "and Space", "WASD", "the arrows", "  "]
                {
                    assert!(!text.contains(banned), "{text}");
                }
            }
        }
    }
}
