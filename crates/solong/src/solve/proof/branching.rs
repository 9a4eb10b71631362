//! How to split a problem whose relaxation is fractional.

use std::rc::Rc;

use masmorra_core::Rng;

use super::cut::{Cut, Flow, smaller_side};
use super::relaxation::Relaxation;
use super::set_of;
use super::simplex::{Basis, Outcome, Variable};

const EDGES_TRIED: usize = 5;
const SETS_TRIED: usize = 10;
const PIVOTS_A_TRIAL: usize = 40;

/// Something that is a whole number in every tour, and lies between 0 and 1 in the relaxation.
#[derive(Clone)]
pub(super) enum Question {
    /// Whether this edge is taken.
    Edge(usize),
    /// Whether this subtour cut is slack: whether the route enters its set more than once. Where equally
    /// short routes abound, forbidding one edge changes little, but this does.
    Revisit(Rc<Cut>),
}

impl Question {
    pub(super) fn answer(&self, yes: bool, relaxation: &mut Relaxation) {
        let variable = self.variable(relaxation);
        let (_, upper) = relaxation.simplex.bounds(variable);
        relaxation.simplex.set_bounds(variable, f64::from(yes), if yes { upper } else { 0.0 });
    }

    fn variable(&self, relaxation: &mut Relaxation) -> Variable {
        match self {
            Self::Edge(edge) => Variable::Column(*edge),
            Self::Revisit(cut) => relaxation.add_cut(Cut::clone(cut)),
        }
    }
}

/// Tries a few questions for a few pivots each, and picks the one whose two answers raise the bound most.
pub(super) fn choose(
    relaxation: &mut Relaxation,
    order: &[u32],
    cutoff: f64,
    rng: &mut Rng,
    stop: impl Fn() -> bool,
) -> Option<Question> {
    let mut edges: Vec<(usize, f64)> = (0..relaxation.edges.len())
        .map(|edge| (edge, relaxation.simplex.value(Variable::Column(edge))))
        .collect();
    edges.retain(|&(_, value)| (1e-5..1.0 - 1e-5).contains(&value));
    rng.shuffle(&mut edges);
    edges.sort_by_key(|&(_, value)| ((value - 0.5).abs() * 10.0) as u32);
    let mut questions = half_revisited(&relaxation.flows(), order, rng);
    questions.extend(edges.into_iter().take(EDGES_TRIED).map(|(edge, _)| Question::Edge(edge)));
    questions.iter().for_each(|question| _ = question.variable(relaxation));

    let (before, mut saved) = (relaxation.simplex.objective(), Basis::default());
    saved.copy(&relaxation.simplex.basis);
    let mut best = (f64::MIN, None);
    for question in questions.into_iter().take_while(|_| !stop()) {
        let [no, yes] = [false, true].map(|yes| {
            question.answer(yes, relaxation);
            let outcome = relaxation.simplex.solve(cutoff, PIVOTS_A_TRIAL);
            let reached = if outcome == Outcome::Infeasible {
                cutoff
            } else {
                relaxation.simplex.objective().min(cutoff)
            };
            relaxation.simplex.basis.copy(&saved);
            (reached - before).max(0.0) + 1e-3
        });
        if no * yes > best.0 {
            best = (no * yes, Some(question));
        }
    }
    best.1
}

/// Stretches of the best order that the relaxation enters about one and a half times.
fn half_revisited(flows: &[Flow], order: &[u32], rng: &mut Rng) -> Vec<Question> {
    let stops = order.len();
    let mut place = vec![0; stops];
    order.iter().enumerate().for_each(|(index, &stop)| place[stop as usize] = index);
    let mut earlier: Vec<Vec<(usize, f64)>> = vec![Vec::new(); stops];
    let mut is_settled = vec![true; stops];
    for flow in flows {
        let [a, b] = flow.ends.map(|stop| place[stop]);
        earlier[a.max(b)].push((a.min(b), flow.value));
        [a, b].into_iter().for_each(|end| is_settled[end] &= flow.value > 1.0 - 1e-6);
    }

    let mut stretches = Vec::new();
    for first in (0..stops).filter(|&first| !is_settled[first]) {
        let mut crossing = 0.0;
        for last in first..stops {
            crossing += 2.0
                - 2.0
                    * earlier[last]
                        .iter()
                        .filter(|&&(other, _)| other >= first)
                        .map(|&(_, value)| value)
                        .sum::<f64>();
            if (crossing - 3.0).abs() < 0.4 && last > first + 1 && !is_settled[last] {
                stretches.push(first..=last);
            }
        }
    }
    let count = SETS_TRIED.min(stretches.len());
    let to_set = |stretch: &std::ops::RangeInclusive<usize>| {
        smaller_side(set_of(stops, order[stretch.clone()].iter().map(|&stop| stop as usize)))
    };
    rng.draw(&mut stretches, count)
        .iter()
        .map(|stretch| Question::Revisit(Rc::new(Cut::subtour(&to_set(stretch)))))
        .collect()
}
