//! The rules and the scoring of a run, from the options, the world files and the submissions.

use masmorra_core::text::printable;
use masmorra_submission::Course;
use masmorra_wumpus::{Rules, Scoring, ScoringRefused, Setup, SizeRefused, WorldFile};

use super::options::one_of;
use crate::failure::{Failure, Result};
use crate::output::warn;

#[derive(clap::Args)]
pub(crate) struct RulesArgs {
    /// The rule set [default: mine, or what a world file or a submission is meant for]
    #[arg(long, value_name = "R", ignore_case = true, value_parser = one_of::<Rules>())]
    #[arg(default_value_if("tournament", "true", "uci"))]
    pub(super) rules: Option<Rules>,
    /// Whose scoring classic and uci have [default: irvine; holder for his files and submissions, without --rules]
    #[arg(long, value_name = "S", ignore_case = true, value_parser = one_of::<Scoring>())]
    scoring: Option<Scoring>,
}

/// What is settled before any world is read. `None` leaves the choice to each world file.
#[derive(Clone, Copy)]
pub(super) struct ResolvedRules {
    pub(super) given_rules: Option<Rules>,
    pub(super) scoring: Option<Scoring>,
    /// Whether `classic` stands in for `mine` as a default.
    needs_classic: bool,
    /// Whether no option has chosen a scoring, so that Holder's submissions get his.
    pub(super) keeps_own_scorings: bool,
}

impl RulesArgs {
    /// `courses` has each submission that is written for a course's shell, by name.
    pub(super) fn resolve(&self, courses: &[(&str, Course)]) -> Result<ResolvedRules> {
        if self.rules == Some(Rules::Mine) {
            if self.scoring.is_some() {
                return Err(Failure::usage(ScoringRefused::default()));
            }
            if let Some((name, _)) = courses.first() {
                return Err(Failure::Usage(format!(
                    "{} is written for a course's shell, and so plays --rules classic or uci, not mine",
                    printable(name)
                )));
            }
        }
        let has = |wanted| courses.iter().any(|&(_, course)| course == wanted);
        let keeps_own_scorings = self.rules.is_none() && self.scoring.is_none();
        let is_holders_due = keeps_own_scorings && has(Course::Holder);
        let is_mixed = is_holders_due && has(Course::Irvine);
        if is_mixed {
            warn("each submission gets its own shell's scoring; --scoring gives them all the same");
        }
        Ok(ResolvedRules {
            given_rules: self.rules,
            scoring: if is_holders_due && !is_mixed { Some(Scoring::Holder) } else { self.scoring },
            needs_classic: self.scoring.is_some() || !courses.is_empty(),
            keeps_own_scorings,
        })
    }
}

impl ResolvedRules {
    /// What `--rules classic` gives.
    pub(super) const CLASSIC: Self = Self {
        given_rules: Some(Rules::Classic),
        scoring: None,
        needs_classic: true,
        keeps_own_scorings: false,
    };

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
}
