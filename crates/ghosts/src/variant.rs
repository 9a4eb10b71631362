//! The standard game and the quick one.

use std::fmt;

use masmorra_core::text::quoted;
use strum::{EnumString, IntoStaticStr};

/// What it takes to win.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, EnumString, IntoStaticStr)]
#[strum(serialize_all = "lowercase", ascii_case_insensitive)]
#[strum(parse_err_ty = String, parse_err_fn = unknown_variant)]
pub enum Variant {
    /// An escaped ghost of each colour.
    #[default]
    Standard,
    /// Any three escaped ghosts.
    Quick,
}

impl fmt::Display for Variant {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.into())
    }
}

fn unknown_variant(name: &str) -> String {
    format!("{} is no variant; there are standard and quick", quoted(name))
}
