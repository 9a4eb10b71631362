//! Where a game starts, and how a record writes that.

use std::fmt;
use std::str::FromStr;

use masmorra_core::ParseError;
use masmorra_core::text::Field;

use crate::{Position, Variant};

/// Where a game starts. `Default` is the standard game in the empty castle.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[allow(missing_docs)]
pub struct Setup {
    pub variant: Variant,
    pub position: Position,
}

impl fmt::Display for Setup {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "variant {}\n{}", self.variant, self.position)
    }
}

impl FromStr for Setup {
    type Err = ParseError;

    fn from_str(text: &str) -> Result<Self, ParseError> {
        let field = Field::read(text, "variant")?;
        let variant = field.value.parse().map_err(|cause| field.line.error(cause))?;
        Ok(Self { variant, position: field.parse_rest(str::parse)? })
    }
}
