//! The greedy edge heuristic, which builds a tour from edges in order of preference.

use super::matrix::DistanceMatrix;
use super::metric::Neighbour;
use super::union_find::UnionFind;

/// The edges of these neighbour lists, from the shortest.
pub(super) fn shortest_first(neighbours: &[Vec<Neighbour>]) -> impl Iterator<Item = (u32, u32)> + use<> {
    let mut edges = Vec::new();
    for (from, list) in (0..).zip(neighbours) {
        edges.extend(list.iter().map(|to| (to.distance, from, to.city)));
    }
    edges.sort_unstable();
    edges.into_iter().map(|(_, from, to)| (from, to))
}

/// Takes each edge that keeps the fragments simple paths, then joins the fragments by nearest neighbour.
/// `nearest` finds the city nearest to a given one among those marked true, unless time has run out.
pub(super) fn tour(
    cities: usize,
    edges: impl Iterator<Item = (u32, u32)>,
    mut nearest: impl FnMut(u32, &[bool]) -> Option<u32>,
) -> Option<Vec<u32>> {
    let door = cities as u32 - 1;
    // An edge from the start to the door leaves each of them room for one more, and keeps them apart.
    let fragments = Fragments::new(cities, std::iter::once((0, door)).chain(edges));
    let mut tour = fragments.path(0, door);
    let from_door = fragments.path(door, 0);

    let mut is_free_end: Vec<bool> = fragments.adjacent.iter().map(|adjacent| adjacent.len() < 2).collect();
    for &city in tour.iter().chain(&from_door) {
        is_free_end[city as usize] = false;
    }
    let mut last = tour[tour.len() - 1];
    while tour.len() + from_door.len() < cities {
        let first = nearest(last, &is_free_end)?;
        tour.extend(fragments.path(first, first));
        last = tour[tour.len() - 1];
        is_free_end[first as usize] = false;
        is_free_end[last as usize] = false;
    }
    tour.extend(from_door.iter().rev());
    Some(tour)
}

/// [`tour`], with the nearest cities looked up in a matrix.
pub(super) fn tour_in_matrix(matrix: &DistanceMatrix, edges: impl Iterator<Item = (u32, u32)>) -> Vec<u32> {
    let nearest = |from: u32, is_free_end: &[bool]| {
        let ends = (0..matrix.cities()).filter(|&city| is_free_end[city]);
        ends.min_by_key(|&city| matrix.between(from as usize, city)).map(|city| city as u32)
    };
    tour(matrix.cities(), edges, nearest).expect("a fragment is left whenever one is sought")
}

/// Disjoint paths that cover the cities.
struct Fragments {
    /// At most two for each city.
    adjacent: Vec<Vec<u32>>,
}

impl Fragments {
    fn new(cities: usize, edges: impl Iterator<Item = (u32, u32)>) -> Self {
        let mut components = UnionFind::new(cities);
        let mut adjacent = vec![Vec::with_capacity(2); cities];
        for (a, b) in edges {
            let both_are_ends = adjacent[a as usize].len() < 2 && adjacent[b as usize].len() < 2;
            if both_are_ends && components.union(a, b) {
                adjacent[a as usize].push(b);
                adjacent[b as usize].push(a);
            }
        }
        Self { adjacent }
    }

    /// The cities from `first` to the end of its fragment, heading away from `previous`.
    fn path(&self, first: u32, mut previous: u32) -> Vec<u32> {
        let mut path = vec![first];
        let mut city = first;
        while let Some(&next) = self.adjacent[city as usize].iter().find(|&&next| next != previous) {
            path.push(next);
            previous = city;
            city = next;
        }
        path
    }
}
