//! Options that several commands of `masmorra wumpus` share.

use std::str::FromStr;

use clap::builder::{PossibleValuesParser, TypedValueParser};
use masmorra_scene::Language;
use strum::VariantArray;

#[derive(clap::Args)]
pub(crate) struct LanguageArg {
    /// The language of what is written for students: English or Portuguese
    #[arg(long, value_name = "L", default_value = "en", ignore_case = true)]
    #[arg(value_parser = PossibleValuesParser::new(["en", "pt"]).try_map(|tag| Language::of_locale(&tag).ok_or("")))]
    pub(super) language: Language,
}

/// Parses a variant of `T` by its name, and lists the names in the help.
pub(super) fn one_of<T>() -> impl TypedValueParser<Value = T>
where
    T: VariantArray + Into<&'static str> + FromStr<Err = String> + Copy + Send + Sync,
{
    PossibleValuesParser::new(T::VARIANTS.iter().map(|&value| value.into())).try_map(|name| name.parse())
}
