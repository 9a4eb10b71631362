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

pub(crate) struct Texts(FluentBundle<FluentResource>);

impl Texts {
    pub(crate) fn english() -> Self {
        let resource =
            FluentResource::try_new(include_str!("../texts/en.ftl").to_owned()).expect("valid Fluent");
        let mut bundle = FluentBundle::new(vec!["en".parse().expect("a language tag")]);
        // The marks that isolate variables would show as boxes in a bitmap font.
        bundle.set_use_isolating(false);
        bundle.add_resource(resource).expect("no text is defined twice");
        Self(bundle)
    }

    pub(crate) fn format(&self, id: &str, args: &FluentArgs) -> String {
        let mut errors = Vec::new();
        let pattern = self.0.get_message(id).and_then(|message| message.value());
        let text =
            pattern.map(|pattern| self.0.format_pattern(pattern, Some(args), &mut errors).replace('\n', " "));
        debug_assert!(
            text.is_some() && errors.is_empty(),
            "the text `{id}` is missing or faulty: {errors:?}"
        );
        text.unwrap_or_else(|| id.to_owned())
    }
}
