//! Violated combs and their kin, found as {0, 1/2}-cuts by elimination modulo 2 (after Koster, Zymolka and
//! Kutschka).
//!
//! A sum of inequalities with an odd right-hand side gains a half by rounding. It loses half its slack, and
//! half the value of each edge whose coefficient is odd. So a sum whose losses stay under 1 is violated.

use std::collections::HashSet;

use fixedbitset::FixedBitSet;
use masmorra_core::Rng;

use super::cut::{Cut, Flow, MOST_TEETH, smaller_side};
use super::set_of;
use super::subtours::Boundary;

/// Sums that lose more than this are violated too little to be worth a row.
const GREATEST_LOSS: f64 = 0.9;

/// A sum of the degree equations of some stops and the inequalities of some teeth.
#[derive(Clone)]
struct Sum {
    /// Stops, then teeth.
    terms: FixedBitSet,
    /// Among the fractional edges.
    odd_edges: FixedBitSet,
    odd_side: bool,
    slack: f64,
    size: usize,
}

/// Up to `most` violated cuts, the most violated and smallest first.
pub(super) fn violated(
    stops: usize,
    flows: &[Flow],
    boundaries: &[Boundary],
    most: usize,
    rng: &mut Rng,
) -> Vec<Cut> {
    let teeth: Vec<&Boundary> =
        boundaries.iter().filter(|boundary| boundary.crossing < 2.0 + GREATEST_LOSS).collect();
    // An odd edge above a half is better made even by a tooth of its two stops, at a loss of the rest.
    let loss = |flow: &Flow| flow.value.min(1.0 - flow.value);
    let mut fractional: Vec<Flow> = flows.iter().copied().filter(|flow| loss(flow) > 1e-6).collect();
    rng.shuffle(&mut fractional);
    fractional.sort_by_key(|flow| -(loss(flow) * 1e4).round() as i32);

    let term = |index: usize, is_odd: &dyn Fn(&Flow) -> bool, odd_side: bool, slack: f64| Sum {
        terms: set_of(stops + teeth.len(), [index]),
        odd_edges: set_of(fractional.len(), (0..fractional.len()).filter(|&edge| is_odd(&fractional[edge]))),
        odd_side: odd_side ^ (flows.iter().filter(|flow| flow.value > 0.5 && is_odd(flow)).count() % 2 == 1),
        slack,
        size: 1,
    };
    let degrees = (0..stops).map(|stop| term(stop, &|flow| flow.ends.contains(&stop), false, 0.0));
    let insides = teeth.iter().enumerate().map(|(index, Boundary { set, crossing })| {
        let is_inside = |flow: &Flow| set[flow.ends[0]] && set[flow.ends[1]];
        Sum {
            size: 3,
            ..term(stops + index, &is_inside, set.count_ones(..) % 2 == 0, (crossing / 2.0 - 1.0).max(0.0))
        }
    });
    let mut sums: Vec<Sum> = degrees.chain(insides).filter(|sum| !sum.odd_edges.is_clear()).collect();
    rng.shuffle(&mut sums);

    let mut found = Vec::new();
    for (edge, flow) in fractional.iter().enumerate() {
        let usable = (0..sums.len())
            .filter(|&index| sums[index].odd_edges[edge] && sums[index].slack < loss(flow) + 1e-6);
        let Some(pivot) = usable.min_by_key(|&index| ((sums[index].slack * 1e4) as u32, sums[index].size))
        else {
            continue;
        };
        let pivot = sums.swap_remove(pivot);
        for sum in sums.iter_mut().filter(|sum| sum.odd_edges[edge]) {
            sum.terms ^= &pivot.terms;
            sum.odd_edges ^= &pivot.odd_edges;
            sum.odd_side ^= pivot.odd_side;
            sum.size = sum.terms.count_ones(..) + 2 * sum.terms.count_ones(stops..);
            if sum.slack + pivot.slack > 0.0 {
                let used = sum.terms.ones().filter_map(|term| term.checked_sub(stops));
                sum.slack = used.map(|tooth| (teeth[tooth].crossing / 2.0 - 1.0).max(0.0)).sum();
            }
            let add = |total: f64, edge: usize| {
                Some(total + loss(&fractional[edge])).filter(|&total| total < GREATEST_LOSS)
            };
            if let Some(total) = sum
                .odd_edges
                .ones()
                .try_fold(sum.slack, add)
                .filter(|&total| sum.odd_side && total < GREATEST_LOSS)
            {
                found.push(((total * 10.0) as u32, sum.size, sum.terms.clone()));
            }
        }
    }

    found.sort_by_key(|&(loss, size, _)| (loss, size));
    let mut seen = HashSet::new();
    let distinct = found.into_iter().map(|(.., terms)| terms).filter(|terms| seen.insert(terms.clone()));
    distinct.filter_map(|terms| to_cut(stops, &terms, &teeth, flows)).take(most).collect()
}

fn to_cut(stops: usize, terms: &FixedBitSet, boundaries: &[&Boundary], flows: &[Flow]) -> Option<Cut> {
    let mut handle = set_of(stops, terms.ones().take_while(|&term| term < stops));
    let mut teeth: Vec<&FixedBitSet> =
        terms.ones().filter_map(|term| Some(&boundaries[term.checked_sub(stops)?].set)).collect();
    let is_odd = |handle: &FixedBitSet, [a, b]: [usize; 2]| {
        handle[a] ^ handle[b] ^ (teeth.iter().filter(|tooth| tooth[a] && tooth[b]).count() % 2 == 1)
    };
    // A stop between two whole edges took no part in the elimination. Moving it saves two teeth, and
    // moving it along a chain of whole edges lets the ends of the chain meet.
    let mut whole: Vec<Vec<[usize; 2]>> = vec![Vec::new(); stops];
    for flow in flows.iter().filter(|flow| flow.value > 1.0 - 1e-6) {
        flow.ends.into_iter().for_each(|stop| whole[stop].push(flow.ends));
    }
    for end in (0..stops).filter(|&stop| whole[stop].len() == 1) {
        let (mut behind, mut edge) = (end, whole[end][0]);
        while let stop = edge[0] + edge[1] - behind
            && let &[first, second] = &whole[stop][..]
        {
            if is_odd(&handle, edge) {
                handle.toggle(stop);
            }
            (behind, edge) = (stop, if edge == first { second } else { first });
        }
    }
    let pairs: Vec<FixedBitSet> = flows
        .iter()
        .filter(|flow| flow.value > 0.5 && is_odd(&handle, flow.ends))
        .map(|flow| set_of(stops, flow.ends))
        .collect();
    teeth.extend(&pairs);
    (teeth.len() <= MOST_TEETH).then(|| Cut::new(&smaller_side(handle), &teeth))
}
