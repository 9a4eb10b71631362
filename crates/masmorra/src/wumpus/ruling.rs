//! The rules and the scoring of a run, from the options, the world files and the submissions.

use std::borrow::Cow;

use masmorra_submission::Course;
use masmorra_wumpus::{Rules, Scoring, ScoringRefused, Setup, SizeRefused, WorldFile};

use super::entrant::Entrant;
use super::one_of;
use crate::failure::{Failure, Result};
use crate::output::warn;

#[derive(clap::Args)]
pub(crate) struct RulesArgs {
    /// The rule set [default: mine, or what a world file or a submission is meant for]
    #[arg(long, value_name = "R", ignore_case = true, value_parser = one_of::<Rules>())]
    pub(super) rules: Option<Rules>,
    /// Whose scoring classic and uci have [default: irvine; holder for his files and submissions, without --rules]
    #[arg(long, value_name = "S", ignore_case = true, value_parser = one_of::<Scoring>())]
    scoring: Option<Scoring>,
}

/// What is settled before any world is read. `None` leaves the choice to each world file.
#[derive(Clone, Copy)]
pub(super) struct Ruling {
    pub(super) given_rules: Option<Rules>,
    pub(super) scoring: Option<Scoring>,
    /// Whether `classic` stands in for `mine` as a default.
    needs_classic: bool,
    /// Whether Holder's submissions get his scoring while the others don't.
    is_mixed: bool,
}

impl RulesArgs {
    pub(super) fn ruling(&self, entrants: &[Entrant]) -> Result<Ruling> {
        if self.rules == Some(Rules::Mine) {
            if self.scoring.is_some() {
                return Err(Failure::usage(ScoringRefused::default()));
            }
            if let Some(entrant) = entrants.iter().find(|entrant| entrant.course().is_some()) {
                return Err(Failure::Usage(format!(
                    "{entrant} is written for a course's shell, and so plays --rules classic or uci, not mine"
                )));
            }
        }
        let has = |course| entrants.iter().any(|entrant| entrant.course() == Some(course));
        let is_holders_due = self.rules.is_none() && self.scoring.is_none() && has(Course::Holder);
        let is_mixed = is_holders_due && has(Course::Irvine);
        if is_mixed {
            warn("each submission gets its own shell's scoring; --scoring gives them all the same");
        }
        Ok(Ruling {
            given_rules: self.rules,
            scoring: if is_holders_due && !is_mixed { Some(Scoring::Holder) } else { self.scoring },
            needs_classic: self.scoring.is_some() || has(Course::Holder) || has(Course::Irvine),
            is_mixed,
        })
    }
}

impl Ruling {
    /// The rules for a world that names none.
    pub(super) fn rules(self) -> Rules {
        self.given_rules.unwrap_or(if self.needs_classic { Rules::Classic } else { Rules::Mine })
    }

    pub(super) fn setup(self, file: WorldFile) -> std::result::Result<Setup, SizeRefused> {
        let rules = if file.rules == Rules::Mine { Some(self.rules()) } else { self.given_rules };
        Ok(self.scored(file.setup(rules)?))
    }

    /// The game with the scoring that was settled, if one was.
    pub(super) fn scored(self, setup: Setup) -> Setup {
        match self.scoring {
            Some(scoring) => setup.scored_by(scoring).expect("a scoring rules out the mine rules"),
            None => setup,
        }
    }

    /// The game as this entrant plays it.
    pub(super) fn setup_for<'a>(self, entrant: &Entrant, setup: &'a Setup) -> Cow<'a, Setup> {
        if self.is_mixed && entrant.course() == Some(Course::Holder) {
            return Cow::Owned(Self { scoring: Some(Scoring::Holder), ..self }.scored(setup.clone()));
        }
        Cow::Borrowed(setup)
    }
}
