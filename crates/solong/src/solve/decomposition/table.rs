//! The cheapest states of one part of the map.

use rustc_hash::FxHashMap;

use super::floor::{Cell, Floor, Leaf, Role};
use super::state::{Signature, Slots, State};
use super::tree::{Boundary, MERGE_WORK, PAIR_WORK};
use crate::solve::bounds::Bounds;
use crate::solve::work::{MILLISECOND, Work};

/// The work of comparing a result with one earlier entry.
const COMPARISON_WORK: Work = 20;
/// A table this large takes about 100 MB, and several are alive at once.
const MAX_ENTRIES: usize = 1_000_000;

pub(super) struct Entry {
    pub(super) state: State,
    pub(super) cost: u32,
    /// The entries of the two merged tables. In a leaf, the first is the number of its way.
    pub(super) sources: [u32; 2],
}

impl Entry {
    fn dominates(&self, other: &Self) -> bool {
        self.cost <= other.cost && self.state.can_imitate(&other.state, other.cost - self.cost)
    }
}

pub(super) struct Table {
    pub(super) entries: Vec<Entry>,
}

impl Table {
    /// A leaf's boundary is all its cells.
    pub(super) fn of_leaf(floor: &Floor, leaf: &Leaf, boundary: &Boundary) -> Self {
        let mut untouched = Signature::default();
        for (slot, &cell) in boundary.iter().enumerate() {
            let role = floor.roles[cell as usize];
            untouched.touched |= Slots::from(role != Role::Optional) << slot;
            untouched.anchored |= Slots::from(role == Role::Anchor) << slot;
        }
        let mut entries = Vec::new();
        let mut add_way = |cost: u32, component: Slots, odd: Slots| {
            let signature = Signature { touched: untouched.touched | component, odd, ..untouched };
            let mut state = State { signature, ..State::default() };
            if component.count_ones() > 1 {
                state.components.push(component);
            }
            entries.push(Entry { state, cost, sources: [entries.len() as u32, 0] });
        };
        match leaf {
            Leaf::Edge(cells) => {
                add_way(0, 0, 0);
                add_way(1, 0b11, 0b11);
                if !floor.are_anchors(*cells) {
                    add_way(2, 0b11, 0);
                }
            }
            Leaf::End(_) => add_way(0, 1, 1),
            Leaf::ClosedDoor { from, .. } => {
                for slot in 0..from.len() {
                    add_way(1, 1 << slot, 1 << slot);
                }
            }
        }
        Self { entries }
    }

    /// The table of two parts together, which have this `boundary`. `None` if the search is done, the meter
    /// passes `work_limit`, or the table grows too large.
    pub(super) fn merge(
        parts: [(Self, &Boundary); 2],
        boundary: &Boundary,
        work_limit: Work,
        bounds: &Bounds,
    ) -> Option<Self> {
        // The cells that stay on the boundary get the low slots.
        let mut cells = boundary.to_vec();
        let kept: Slots = (1 << cells.len()) - 1;
        let [left, mut right] = parts.map(|(table, boundary)| table.renumbered(boundary, &mut cells));
        // Every other cell has all its edges now, so it must be even.
        let inner_parity = |entry: &Entry| entry.state.signature.odd & !kept;
        right.sort_by_key(inner_parity);

        let mut survivors = Survivors { work: MERGE_WORK, ..Survivors::default() };
        let check_limits = |survivors: &mut Survivors| {
            bounds.meter.spend(std::mem::take(&mut survivors.work));
            let is_past =
                survivors.count > MAX_ENTRIES || bounds.meter.work() > work_limit || bounds.is_done();
            if is_past { None } else { Some(()) }
        };
        for a in &left {
            let first = right.partition_point(|b| inner_parity(b) < inner_parity(a));
            for b in right[first..].iter().take_while(|b| inner_parity(b) == inner_parity(a)) {
                survivors.work += PAIR_WORK;
                if let Some((state, joining)) = a.state.merged(&b.state, kept) {
                    let cost = a.cost + b.cost + joining;
                    survivors.offer(Entry { state, cost, sources: [a.sources[0], b.sources[0]] });
                }
            }
            if survivors.work > MILLISECOND {
                check_limits(&mut survivors)?;
            }
        }
        check_limits(&mut survivors)?;
        Some(Self { entries: survivors.groups.into_iter().flatten().collect() })
    }

    /// The entries, with the slots that their cells have in `cells`, which gains those that it lacks. Each
    /// has its own index as its first source.
    fn renumbered(self, boundary: &Boundary, cells: &mut Vec<Cell>) -> Vec<Entry> {
        let mut places = Vec::with_capacity(boundary.len());
        for &cell in boundary {
            let place = cells.iter().position(|&other| other == cell).unwrap_or(cells.len());
            if place == cells.len() {
                cells.push(cell);
            }
            places.push(place);
        }
        let renumber = |(index, entry): (u32, Entry)| Entry {
            state: entry.state.renumbered(&places),
            cost: entry.cost,
            sources: [index, 0],
        };
        (0..).zip(self.entries).map(renumber).collect()
    }
}

/// The entries that no other dominates, grouped by signature in the order of their arrival.
#[derive(Default)]
struct Survivors {
    group_of: FxHashMap<Signature, usize>,
    groups: Vec<Vec<Entry>>,
    count: usize,
    work: Work,
}

impl Survivors {
    #[inline]
    fn offer(&mut self, entry: Entry) {
        let index = *self.group_of.entry(entry.state.signature).or_insert(self.groups.len());
        if index == self.groups.len() {
            self.groups.push(Vec::new());
        }
        let group = &mut self.groups[index];
        if let Some(rank) = group.iter().position(|other| other.dominates(&entry)) {
            self.work += COMPARISON_WORK * (rank as Work + 1);
            // One that dominates often comes to be tried first.
            group.swap(rank, rank / 2);
            return;
        }
        self.work += 2 * COMPARISON_WORK * group.len() as Work;
        self.count -= group.len();
        group.retain(|other| !entry.dominates(other));
        group.push(entry);
        self.count += group.len();
    }
}
