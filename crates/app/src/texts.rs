//! Everything that a player reads, kept apart from the code in Fluent's format.

use fluent_bundle::{FluentArgs, FluentBundle, FluentResource};

/// Looks up a text and fills in its variables: `say!(texts, "moves", count = 3)`.
macro_rules! say {
    ($texts:expr, $id:expr $(, $name:ident = $value:expr)* $(,)?) => {{
        #[allow(unused_mut)]
        let mut args = fluent_bundle::FluentArgs::new();
        $(args.set(stringify!($name), $value);)*
        $texts.format($id, &args)
    }};
}

/// A language that the app speaks.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[allow(missing_docs)]
#[non_exhaustive]
pub enum Language {
    #[default]
    English,
    Portuguese,
}

impl Language {
    /// The language of a locale such as `pt_BR.UTF-8` or `en-GB`, if the app speaks it.
    pub fn of_locale(locale: &str) -> Option<Self> {
        let tag = locale.split(['_', '-', '.', '@']).next()?;
        [Self::English, Self::Portuguese]
            .into_iter()
            .find(|language| language.tag().eq_ignore_ascii_case(tag))
    }

    /// `en` or `pt`.
    pub const fn tag(self) -> &'static str {
        ["en", "pt"][self as usize]
    }

    const fn source(self) -> &'static str {
        [include_str!("../texts/en.ftl"), include_str!("../texts/pt.ftl")][self as usize]
    }
}

pub(crate) struct Texts {
    language: Language,
    /// Whether `ID-touch`, where there is one, stands in for `ID`.
    pub(crate) touch: bool,
    bundle: FluentBundle<FluentResource>,
}

impl Texts {
    pub(crate) fn new(language: Language) -> Self {
        let resource = FluentResource::try_new(language.source().to_owned()).expect("valid Fluent");
        let mut bundle = FluentBundle::new(vec![language.tag().parse().expect("a language tag")]);
        // The marks that isolate variables would show as boxes in a bitmap font.
        bundle.set_use_isolating(false);
        bundle.add_resource(resource).expect("no text is defined twice");
        Self { language, touch: false, bundle }
    }

    pub(crate) fn language(&self) -> Language {
        self.language
    }

    pub(crate) fn format(&self, id: &str, args: &FluentArgs) -> String {
        let mut errors = Vec::new();
        let for_touch = self.touch.then(|| self.bundle.get_message(&format!("{id}-touch"))).flatten();
        let pattern = for_touch.or_else(|| self.bundle.get_message(id)).and_then(|message| message.value());
        let text = pattern
            .map(|pattern| self.bundle.format_pattern(pattern, Some(args), &mut errors).replace('\n', " "));
        debug_assert!(
            text.is_some() && errors.is_empty(),
            "the text `{id}` is missing or faulty: {errors:?}"
        );
        text.unwrap_or_else(|| id.to_owned())
    }
}

#[cfg(test)]
mod tests {
    use std::collections::{BTreeMap, BTreeSet};

    use super::*;

    /// Each text's id, with the variables that it uses.
    fn outline(language: Language) -> BTreeMap<&'static str, BTreeSet<&'static str>> {
        let (mut outline, mut id) = (BTreeMap::<_, BTreeSet<_>>::new(), "");
        for line in language.source().lines().filter(|line| !line.is_empty() && !line.starts_with('#')) {
            id = line.split_once(" =").map(|(id, _)| id).filter(|id| !id.starts_with(' ')).unwrap_or(id);
            let variables = line.split("{ $").skip(1).filter_map(|rest| rest.split(' ').next());
            outline.entry(id).or_default().extend(variables);
        }
        outline
    }

    #[test]
    fn portuguese_has_every_text_and_every_variable() {
        let mut english = outline(Language::English);
        // A parser's own words are English, so the translation gives only the place.
        for id in ["trouble-damaged", "open-bad-link", "open-bad-record", "open-bad-world"] {
            english.get_mut(id).unwrap().remove("cause");
        }
        assert_eq!(outline(Language::Portuguese), english);
    }

    #[test]
    fn every_letter_is_in_the_windows_font() {
        for language in [Language::English, Language::Portuguese] {
            assert_eq!(language.source().chars().find(|&letter| letter > '\u{ff}'), None);
        }
    }
}
