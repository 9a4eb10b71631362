//! What the policy learns from.

use std::sync::LazyLock;

use super::lookahead::Scored;
use crate::engine::network::policy::TEMPERATURE;
use crate::position::MAX_ACTIONS;

/// A regret is stored in steps of so many points.
const STEP: i32 = 2;

/// How much worse than the best each action of a position is.
#[derive(Clone, Copy)]
pub(super) struct Regrets([u8; MAX_ACTIONS]);

impl Regrets {
    /// Takes every action, from the best.
    pub(super) fn new(ranking: &[Scored]) -> Self {
        let (_, best_score) = ranking[0];
        let mut regrets = [u8::MAX; MAX_ACTIONS];
        for &(index, score) in ranking {
            regrets[index] = u8::try_from((best_score - score) / STEP).unwrap_or(u8::MAX);
        }
        Self(regrets)
    }

    /// The probability that the policy should give each action.
    #[inline(always)]
    pub(super) fn policy(&self) -> impl Iterator<Item = f32> {
        static ODDS: LazyLock<[f32; 256]> = LazyLock::new(|| {
            std::array::from_fn(|regret| libm::expf(-(regret as i32 * STEP) as f32 / TEMPERATURE as f32))
        });
        let odds_by_regret = &*ODDS;
        let odds = self.0.iter().map(move |&regret| odds_by_regret[usize::from(regret)]);
        let total: f32 = odds.clone().sum();
        odds.map(move |odds| odds / total)
    }
}
