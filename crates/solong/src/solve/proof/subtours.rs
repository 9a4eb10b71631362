//! Sets of stops that a solution barely connects to the rest.

use fixedbitset::FixedBitSet;
use masmorra_core::Rng;

use super::cut::{Flow, smaller_side};

/// A set, and the total value of the edges that leave it. A tour has at least 2.
#[derive(Clone)]
pub(super) struct Boundary {
    pub(super) set: FixedBitSet,
    pub(super) crossing: f64,
}

/// Many sets of small boundary, which include one below 2 if there is any.
///
/// Groups joined by a whole edge's worth are merged first, which loses no minimum cut (Padberg and
/// Rinaldi), and Stoer and Wagner's method then runs on the few that remain. Every group on the way is
/// returned: the tight ones make good teeth, and a random order gives other ones each time.
pub(super) fn thin_boundaries(stops: usize, flows: &[Flow], rng: &mut Rng) -> Vec<Boundary> {
    let mut graph = Shrinking::new(stops, flows);
    let mut pending: Vec<usize> = (0..stops).collect();
    while !pending.is_empty() {
        let group = pending.swap_remove(rng.index(pending.len()));
        let whole = |&&(other, value): &&(usize, f64)| {
            value >= 1.0 - 1e-6 && graph.crossing(group).min(graph.crossing(other)) > 2.0 - 1e-6
        };
        if let Some(&(other, _)) = graph.edges[group].iter().find(whole) {
            graph.merge(group, other);
            pending.push(group);
        }
    }

    let mut groups: Vec<usize> = (0..stops).filter(|&group| !graph.sets[group].is_clear()).collect();
    let mut attachment = vec![0.0f64; stops];
    while groups.len() > 2 {
        groups.iter().for_each(|&group| attachment[group] = 0.0);
        for ordered in 0..groups.len() {
            let closest = (ordered..groups.len())
                .max_by(|&a, &b| attachment[groups[a]].total_cmp(&attachment[groups[b]]));
            groups.swap(ordered, closest.unwrap_or(ordered));
            graph.edges[groups[ordered]].iter().for_each(|&(other, value)| attachment[other] += value);
        }
        let last = groups.pop().unwrap_or_default();
        graph.merge(groups[groups.len() - 1], last);
    }
    graph.found
}

/// A graph in which groups of stops become single nodes.
struct Shrinking {
    edges: Vec<Vec<(usize, f64)>>,
    sets: Vec<FixedBitSet>,
    found: Vec<Boundary>,
}

impl Shrinking {
    fn new(stops: usize, flows: &[Flow]) -> Self {
        let mut edges = vec![Vec::new(); stops];
        for &Flow { ends: [a, b], value } in flows {
            edges[a].push((b, value));
            edges[b].push((a, value));
        }
        let sets = (0..stops).map(|stop| super::set_of(stops, [stop])).collect();
        Self { edges, sets, found: Vec::new() }
    }

    fn crossing(&self, group: usize) -> f64 {
        self.edges[group].iter().map(|&(_, value)| value).sum()
    }

    fn merge(&mut self, kept: usize, absorbed: usize) {
        for (other, value) in std::mem::take(&mut self.edges[absorbed]) {
            self.edges[other].retain(|&(end, _)| end != absorbed);
            for (from, to) in [(kept, other), (other, kept)].into_iter().filter(|_| other != kept) {
                match self.edges[from].iter_mut().find(|(end, _)| *end == to) {
                    Some((_, sum)) => *sum += value,
                    None => self.edges[from].push((to, value)),
                }
            }
        }
        let set = std::mem::take(&mut self.sets[absorbed]);
        self.sets[kept].union_with(&set);
        let (set, crossing) = (smaller_side(self.sets[kept].clone()), self.crossing(kept));
        if crossing < 3.9 && set.count_ones(..) > 2 {
            self.found.push(Boundary { set, crossing });
        }
    }
}
