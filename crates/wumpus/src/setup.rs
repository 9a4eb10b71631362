//! A world together with the rules under which it is played.

use std::fmt;
use std::str::FromStr;
use std::sync::Arc;

use masmorra_core::ParseError;
use masmorra_core::text::Field;

use crate::{Briefing, Counts, Rules, Scoring, ScoringRefused, SizeRefused, World, read_world};

const HOLDER_ACTION_LIMIT: usize = 1000;

/// All that is fixed before the first action.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Setup {
    rules: Rules,
    scoring: Scoring,
    world: Arc<World>,
    by_person: bool,
}

impl Setup {
    /// A game for a program.
    pub fn new(rules: Rules, world: World) -> Result<Self, SizeRefused> {
        rules.check_size(world.size())?;
        Ok(Self { rules, scoring: Scoring::default(), world: Arc::new(world), by_person: false })
    }

    /// The same game for a person, whom the `mine` rules never time out.
    #[must_use]
    pub fn for_person(self) -> Self {
        Self { by_person: true, ..self }
    }

    /// The same game for a program.
    #[must_use]
    pub fn for_program(self) -> Self {
        Self { by_person: false, ..self }
    }

    /// The same game with this scoring. Only `classic` and `uci` have a choice.
    pub fn with_scoring(self, scoring: Scoring) -> Result<Self, ScoringRefused> {
        if self.rules == Rules::Mine {
            return Err(ScoringRefused);
        }
        Ok(self.scored_by(scoring))
    }

    /// For a scoring that is known to suit the rules.
    pub(crate) fn scored_by(self, scoring: Scoring) -> Self {
        Self { scoring, ..self }
    }

    /// How the game is scored, under `classic` and `uci`.
    pub fn scoring(&self) -> Scoring {
        self.scoring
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

    /// What the mine holds, if it has other numbers of Wumpuses or gold than its briefing tells of.
    pub fn unbriefed_counts(&self) -> Option<Counts> {
        let counts = self.world.counts();
        let briefing = self.briefing();
        let is_as_briefed = counts.wumpuses == briefing.wumpuses() && counts.gold == briefing.gold();
        (!is_as_briefed).then_some(counts)
    }

    /// After how many actions the game times out, if that is how these rules do it.
    pub(crate) fn action_limit(&self) -> Option<usize> {
        if self.scoring == Scoring::Holder {
            return Some(HOLDER_ACTION_LIMIT);
        }
        if self.rules != Rules::Mine || self.by_person {
            return None;
        }
        Some((8 * self.world.size().area()).max(1000))
    }
}

impl fmt::Display for Setup {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let explorer = if self.by_person { "person" } else { "program" };
        writeln!(f, "rules {}", self.rules)?;
        if self.scoring != Scoring::default() {
            writeln!(f, "scoring {}", self.scoring)?;
        }
        write!(f, "explorer {explorer}\n{}", self.world.to_text(self.rules))
    }
}

impl FromStr for Setup {
    type Err = ParseError;

    fn from_str(text: &str) -> Result<Self, ParseError> {
        let field = Field::read(text, "rules")?;
        let rules = field.value.parse().map_err(|cause| field.line.error(cause))?;
        field.parse_rest(|text| parse_from_scoring(text, rules))
    }
}

/// The `scoring` line is left out for the default.
fn parse_from_scoring(text: &str, rules: Rules) -> Result<Setup, ParseError> {
    let Ok(field) = Field::read(text, "scoring") else { return parse_from_explorer(text, rules) };
    let scoring = field.value.parse().map_err(|cause| field.line.error(cause))?;
    let setup = field.parse_rest(|text| parse_from_explorer(text, rules))?;
    setup.with_scoring(scoring).map_err(|refused| field.line.error(refused))
}

fn parse_from_explorer(text: &str, rules: Rules) -> Result<Setup, ParseError> {
    let explorer = Field::read(text, "explorer")?;
    let (_, world) = explorer.parse_rest(read_world)?;
    let setup = Setup::new(rules, world).map_err(|refused| explorer.line.error(refused).below(1))?;
    match explorer.value.to_ascii_lowercase().as_str() {
        "program" => Ok(setup),
        "person" => Ok(setup.for_person()),
        _ => Err(explorer.line.error("the explorer is a `person` or a `program`")),
    }
}
