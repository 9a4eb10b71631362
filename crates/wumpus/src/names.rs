//! The message for a word that names no variant of an enum.

use std::fmt::Display;

use masmorra_core::text::quoted;
use strum::VariantArray;

/// Says that `word` is no `noun`, and lists the names of `T`.
pub(crate) fn unknown<T: VariantArray + Display>(word: &str, noun: &str) -> String {
    let (last, others) = T::VARIANTS.split_last().expect("a named enum has variants");
    let others: Vec<String> = others.iter().map(T::to_string).collect();
    format!("{} is no {noun}; there are {} and {last}", quoted(word), others.join(", "))
}
