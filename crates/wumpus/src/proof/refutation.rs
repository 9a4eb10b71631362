//! A resolution proof as it is being written.

use super::clause::{Justification, Step};
use super::literal::Literal;

/// The steps so far. Each is known by its index, and no clause is written twice.
pub(super) struct Refutation(Vec<Step>);

impl Refutation {
    pub(super) fn supposing(literal: Literal) -> Self {
        Self(vec![Step::new(Justification::Supposed, [literal])])
    }

    pub(super) fn add(&mut self, step: Step) -> usize {
        self.0.iter().position(|known| known.clause == step.clause).unwrap_or_else(|| {
            self.0.push(step);
            self.0.len() - 1
        })
    }

    /// Resolves the step `with_pivot`, which holds `pivot`, and the step `against`, which holds its negation.
    pub(super) fn resolve(&mut self, with_pivot: usize, against: usize, pivot: Literal) -> usize {
        let clause = self.0[with_pivot].clause.resolvent(&self.0[against].clause, pivot);
        let from = [with_pivot.min(against), with_pivot.max(against)];
        let why = Justification::Resolved { from, pivot: pivot.symbol.at(pivot.cell) };
        self.add(Step { clause, why })
    }

    /// The steps on which `last` rests, and itself, numbered afresh.
    pub(super) fn finish(mut self, last: usize) -> Vec<Step> {
        self.0.truncate(last + 1);
        let mut is_used = vec![false; last + 1];
        is_used[last] = true;
        for (index, step) in self.0.iter().enumerate().rev() {
            for &parent in step.parents() {
                is_used[parent] |= is_used[index];
            }
        }
        let mut numbers = Vec::new();
        let mut steps = Vec::new();
        for (mut step, is_used) in self.0.into_iter().zip(is_used) {
            numbers.push(steps.len());
            if let Justification::Resolved { from, .. } = &mut step.why {
                *from = from.map(|parent| numbers[parent]);
            }
            if is_used {
                steps.push(step);
            }
        }
        steps
    }
}
