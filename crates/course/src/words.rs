//! The tests' sentences, in the reader's language.

use fluent_bundle::{FluentArgs, FluentBundle, FluentResource};
use masmorra_scene::Language;

/// In the order of `Language::ALL`.
const SOURCES: [&str; 2] = [include_str!("en.ftl"), include_str!("pt.ftl")];

/// The text with this id, with its variables filled in.
pub(crate) fn say(language: Language, id: &str, args: &FluentArgs) -> String {
    let mut bundle = FluentBundle::new(vec![language.tag().parse().expect("a language tag")]);
    // The marks that isolate variables would show in a terminal.
    bundle.set_use_isolating(false);
    let resource = FluentResource::try_new(SOURCES[language as usize].to_owned()).expect("valid Fluent");
    bundle.add_resource(resource).expect("no text is defined twice");
    let pattern = bundle.get_message(id).and_then(|message| message.value()).expect("the text exists");
    let mut errors = Vec::new();
    let text = bundle.format_pattern(pattern, Some(args), &mut errors).replace('\n', " ");
    debug_assert!(errors.is_empty(), "the text `{id}` is faulty: {errors:?}");
    text
}

#[test]
fn portuguese_has_every_text() {
    let ids = |source: &'static str| {
        Vec::from_iter(source.lines().filter_map(|line| Some(line.split_once(" = ")?.0)))
    };
    assert_eq!(ids(SOURCES[0]), ids(SOURCES[1]));
}
