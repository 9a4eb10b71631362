//! A world together with the rules under which it is played.

use std::fmt;
use std::str::FromStr;
use std::sync::Arc;

use masmorra_core::ParseError;
use masmorra_core::text::Field;

use crate::{Briefing, Rules, SizeRefused, World, read_world};

/// All that is fixed before the first action.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Setup {
    rules: Rules,
    world: Arc<World>,
    by_person: bool,
}

impl Setup {
    /// A game for a program.
    pub fn new(rules: Rules, world: World) -> Result<Self, SizeRefused> {
        rules.check_size(world.size())?;
        Ok(Self { rules, world: Arc::new(world), by_person: false })
    }

    /// The same game for a person, whom the `mine` rules never time out.
    #[must_use]
    pub fn for_person(self) -> Self {
        Self { by_person: true, ..self }
    }

    /// The rule set.
    pub fn rules(&self) -> Rules {
        self.rules
    }

    /// The mine before the first action.
    pub fn world(&self) -> &World {
        &self.world
    }

    /// What the explorer is told before entering.
    pub fn briefing(&self) -> Briefing {
        match self.rules {
            Rules::Mine => Briefing::Mine { size: self.world.size(), counts: self.world.counts() },
            Rules::Classic => Briefing::Classic { size: self.world.size() },
            Rules::Uci => Briefing::Uci,
        }
    }

    /// After how many actions the game times out, if that is how these rules do it.
    pub(crate) fn action_limit(&self) -> Option<usize> {
        if self.rules != Rules::Mine || self.by_person {
            return None;
        }
        Some((8 * self.world.size().area()).max(1000))
    }
}

impl fmt::Display for Setup {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let explorer = if self.by_person { "person" } else { "program" };
        write!(f, "rules {}\nexplorer {explorer}\n{}", self.rules, self.world.to_text(self.rules))
    }
}

impl FromStr for Setup {
    type Err = ParseError;

    fn from_str(text: &str) -> Result<Self, ParseError> {
        let field = Field::read(text, "rules")?;
        let rules = field.value.parse().map_err(|cause| field.line.error(cause))?;
        field.parse_rest(|text| {
            let explorer = Field::read(text, "explorer")?;
            let (_, world) = explorer.parse_rest(read_world)?;
            let setup = Self::new(rules, world).map_err(|refused| explorer.line.error(refused).below(1))?;
            match explorer.value.to_ascii_lowercase().as_str() {
                "program" => Ok(setup),
                "person" => Ok(setup.for_person()),
                _ => Err(explorer.line.error("the explorer is a `person` or a `program`")),
            }
        })
    }
}
