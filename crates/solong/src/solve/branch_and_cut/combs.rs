//! Turns a handle and some teeth, as elimination modulo 2 finds them, into a comb-like cut.

use fixedbitset::FixedBitSet;

use super::cut::{Cut, MAX_TEETH};
use super::sets::{set_of, smaller_side};
use super::support::{Edge, SupportEdge};

/// Adds a tooth of two cities for each odd edge above a half. `None` if that makes too many teeth.
pub(super) fn complete(
    mut handle: FixedBitSet,
    teeth: &[&FixedBitSet],
    support: &[SupportEdge],
) -> Option<Cut> {
    adjust_along_one_paths(&mut handle, teeth, support);
    let pairs: Vec<FixedBitSet> = support
        .iter()
        .filter(|edge| edge.rounds_to_one() && is_odd(edge.ends, &handle, teeth))
        .map(|edge| set_of(handle.len(), edge.ends))
        .collect();
    let all_teeth: Vec<&FixedBitSet> = teeth.iter().copied().chain(&pairs).collect();
    if all_teeth.len() > MAX_TEETH {
        return None;
    }
    Some(Cut::new(&smaller_side(handle), &all_teeth))
}

/// Moves cities into or out of the handle, so that each 1-path (a path of edges of value 1) needs at most
/// one more tooth.
///
/// A city inside a 1-path has no fractional edge, so the elimination ignored it. Moving it flips the parity
/// of both its edges, which pushes an odd edge along the path until it cancels another or reaches the end.
fn adjust_along_one_paths(handle: &mut FixedBitSet, teeth: &[&FixedBitSet], support: &[SupportEdge]) {
    let mut one_edges: Vec<Vec<Edge>> = vec![Vec::new(); handle.len()];
    for edge in support.iter().filter(|edge| edge.is_one()) {
        for city in edge.ends {
            one_edges[city].push(edge.ends);
        }
    }
    for (path_end, edges) in one_edges.iter().enumerate() {
        let [mut edge] = edges[..] else { continue };
        let mut city = other_end(edge, path_end);
        while let [first, second] = one_edges[city][..] {
            if is_odd(edge, handle, teeth) {
                handle.toggle(city);
            }
            edge = if edge == first { second } else { first };
            city = other_end(edge, city);
        }
    }
}

/// Whether the edge has an odd coefficient in the sum of the handle's and the teeth's constraints.
fn is_odd([a, b]: Edge, handle: &FixedBitSet, teeth: &[&FixedBitSet]) -> bool {
    let ends_in_handle = usize::from(handle[a]) + usize::from(handle[b]);
    let teeth_with_both_ends = teeth.iter().filter(|tooth| tooth[a] && tooth[b]).count();
    (ends_in_handle + teeth_with_both_ends) % 2 == 1
}

fn other_end([a, b]: Edge, city: usize) -> usize {
    if city == a { b } else { a }
}
