//! Wald's sequential probability ratio test, which ends a match as soon as its result is clear.

use crate::match_score::{MatchScore, expected_score};

/// A test of whether the first engine is `elo0` or `elo1` stronger, with errors of 5% both ways.
#[derive(Clone, Copy, Debug)]
pub struct Sprt {
    /// The difference under H0.
    pub elo0: f64,
    /// The difference under H1.
    pub elo1: f64,
}

/// What an SPRT can accept.
#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::Display)]
pub enum Hypothesis {
    /// The difference is `elo0`.
    H0,
    /// The difference is `elo1`.
    H1,
}

impl Sprt {
    /// ln(0.95 / 0.05). The test ends when the ratio is so far from 0.
    pub const LLR_BOUND: f64 = 2.944_438_979;

    /// The log-likelihood ratio of H1 to H0, with the mean score taken as normally distributed.
    pub fn llr(self, score: &MatchScore) -> f64 {
        let score0 = expected_score(self.elo0);
        let score1 = expected_score(self.elo1);
        (score1 - score0) * (2.0 * score.mean() - score0 - score1) / (2.0 * score.variance_of_mean())
    }

    /// `None` while the match must go on.
    pub fn accepted(self, score: &MatchScore) -> Option<Hypothesis> {
        let llr = self.llr(score);
        if llr >= Self::LLR_BOUND {
            Some(Hypothesis::H1)
        } else if llr <= -Self::LLR_BOUND {
            Some(Hypothesis::H0)
        } else {
            None
        }
    }
}
