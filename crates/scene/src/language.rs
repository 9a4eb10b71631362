//! The languages that a scene can be in.

use strum::{IntoStaticStr, VariantArray};

/// A language that masmorra speaks.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, IntoStaticStr, VariantArray)]
#[allow(missing_docs)]
pub enum Language {
    #[default]
    #[strum(serialize = "en")]
    English,
    #[strum(serialize = "pt")]
    Portuguese,
}

impl Language {
    /// Every language, in the order of their `as usize` values.
    pub const ALL: &[Self] = Self::VARIANTS;

    /// The language of a locale such as `pt_BR.UTF-8` or `en-GB`, if masmorra speaks it.
    pub fn of_locale(locale: &str) -> Option<Self> {
        let tag = locale.split(['_', '-', '.', '@']).next()?;
        Self::ALL.iter().copied().find(|language| language.tag().eq_ignore_ascii_case(tag))
    }

    /// `en` or `pt`.
    pub fn tag(self) -> &'static str {
        self.into()
    }
}
