//! Iterated Lin-Kernighan on a path whose two ends stay put.
//!
//! A move is a chain of reversals. They are only noted while the chain is explored, and places are mapped
//! through them, so a chain that fails costs nothing however long the path.

use masmorra_core::Rng;

use super::standings::Standings;

/// How many continuations are tried at each depth of a chain; beyond these, one.
const BREADTHS: [usize; 3] = [5, 3, 2];
const DEEPEST: usize = 12;
/// A kick swaps two neighbouring stretches of at most this many stops.
const LONGEST_KICK: usize = 30;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Neighbour {
    pub(super) distance: u32,
    pub(super) stop: u32,
}

pub(super) trait Metric {
    /// The distance if it is below `limit`; otherwise any value from `limit` up.
    fn distance_below(&mut self, a: u32, b: u32, limit: i64) -> i64;

    fn distance(&mut self, a: u32, b: u32) -> i64 {
        self.distance_below(a, b, i64::MAX)
    }
}

pub(super) struct LocalSearch<'a, M> {
    metric: M,
    neighbours: &'a [Vec<Neighbour>],
    rng: Rng,
    order: Vec<u32>,
    /// Each stop's place in the order.
    place: Vec<u32>,
    length: i64,
    /// Stops from which a move may succeed, because an edge of theirs has changed.
    active: Vec<u32>,
    is_active: Vec<bool>,
    /// The chain being explored: each reversal's first and last place, and the edge that it added.
    chain: Vec<Reversal>,
    /// The reversals made since the last kick, for taking them back.
    made: Vec<(u32, u32)>,
}

#[derive(Clone, Copy)]
struct Reversal {
    span: (u32, u32),
    added: (u32, u32),
    /// The stop that lost an edge and gained none.
    loose: u32,
}

impl<'a, M: Metric> LocalSearch<'a, M> {
    pub(super) fn new(metric: M, neighbours: &'a [Vec<Neighbour>], seed: u64) -> Self {
        let stops = neighbours.len();
        Self {
            metric,
            neighbours,
            rng: Rng::new(seed),
            order: Vec::new(),
            place: vec![0; stops],
            length: 0,
            active: Vec::new(),
            is_active: vec![false; stops],
            chain: Vec::new(),
            made: Vec::new(),
        }
    }

    /// Goes on from this order.
    pub(super) fn adopt(&mut self, order: Vec<u32>) {
        self.length = order.windows(2).map(|pair| self.metric.distance(pair[0], pair[1])).sum();
        for (place, &stop) in (0..).zip(&order) {
            self.place[stop as usize] = place;
            self.activate(stop);
        }
        self.order = order;
    }

    /// Improves the order, with up to so many kicks, and offers the result.
    pub(super) fn improve(&mut self, kicks: usize, standings: &Standings) {
        self.descend(standings);
        for kick in 0..if self.order.len() > 3 { kicks } else { 0 } {
            if self.length as u64 <= standings.bound() || kick % 16 == 0 && standings.is_done() {
                break;
            }
            let before = self.length;
            self.made.clear();
            self.kick();
            self.descend(standings);
            // An equal order is kept: with so many ties, drifting among them is what finds a way down.
            if self.length > before {
                std::mem::take(&mut self.made).into_iter().rev().for_each(|span| self.reverse(span));
                self.length = before;
            }
        }
        standings.offer(&self.order, self.length as u64);
    }

    /// Like [`improve`](Self::improve), from the best order of all if that is shorter than this one.
    pub(super) fn improve_best(&mut self, kicks: usize, standings: &Standings) {
        if self.order.is_empty() || standings.length() < self.length as u64 {
            self.adopt(standings.order());
        }
        self.improve(kicks, standings);
    }

    fn kick(&mut self) {
        let inner = self.order.len() - 2;
        let longest = LONGEST_KICK.min(inner / 2);
        let (first, second) = (1 + self.rng.index(longest), 1 + self.rng.index(longest));
        let start = 1 + self.rng.index(inner - first - second + 1);
        let cuts = [start, start + first, start + first + second];
        let [(a, b), (c, d), (e, f)] = cuts.map(|cut| (self.order[cut - 1], self.order[cut]));
        for (from, to, sign) in [(a, b, -1), (c, d, -1), (e, f, -1), (a, d, 1), (e, b, 1), (c, f, 1)] {
            self.length += sign * self.metric.distance(from, to);
        }
        for (from, to) in [(cuts[0], cuts[1]), (cuts[1], cuts[2]), (cuts[0], cuts[2])] {
            self.reverse((from as u32, to as u32 - 1));
        }
        [a, b, c, d, e, f].into_iter().for_each(|stop| self.activate(stop));
    }

    fn descend(&mut self, standings: &Standings) {
        let mut tried = 0;
        while let Some(anchor) = self.active.pop() {
            self.is_active[anchor as usize] = false;
            tried += 1;
            if tried % 256 == 0 && standings.is_stopped() {
                return;
            }
            let place = self.place[anchor as usize];
            for beside in [place + 1, place.wrapping_sub(1)] {
                let Some(&loose) = self.order.get(beside as usize) else { continue };
                let removed = self.metric.distance(anchor, loose);
                if let Some(gain) = self.extend(anchor, loose, removed) {
                    self.length -= gain;
                    self.activate(anchor);
                    for Reversal { span, added, loose } in std::mem::take(&mut self.chain) {
                        self.reverse(span);
                        [added.0, added.1, loose].into_iter().for_each(|stop| self.activate(stop));
                    }
                    break;
                }
            }
        }
    }

    /// The edge from `anchor` to `loose` is taken out, for a `gain` so far. Joins `loose` to a neighbour,
    /// which loosens another stop. Returns the total gain, with `chain` holding the move, if it finds one.
    fn extend(&mut self, anchor: u32, loose: u32, gain: i64) -> Option<i64> {
        let (anchor_place, loose_place) = (self.place_of(anchor), self.place_of(loose));
        let breadth = BREADTHS.get(self.chain.len()).copied().unwrap_or(1);
        let mut choices = [(i64::MIN, 0, 0, (0, 0)); BREADTHS[0]];

        for &Neighbour { distance, stop } in self.neighbours[loose as usize].iter().take(12) {
            if i64::from(distance) >= gain {
                break;
            }
            let place = self.place_of(stop);
            let freed_place = place.wrapping_add(anchor_place).wrapping_sub(loose_place);
            if stop == anchor || freed_place == loose_place || freed_place as usize >= self.order.len() {
                continue;
            }
            let freed = self.stop_at(freed_place);
            if self.chain.iter().any(|step| step.added == (stop, freed) || step.added == (freed, stop)) {
                continue;
            }
            let gaps = [anchor_place.max(loose_place), place.max(freed_place)];
            let span = (gaps[0].min(gaps[1]), gaps[0].max(gaps[1]) - 1);
            let mut choice =
                (gain - i64::from(distance) + self.metric.distance(stop, freed), stop, freed, span);
            for kept in &mut choices[..breadth] {
                if choice.0 > kept.0 {
                    std::mem::swap(kept, &mut choice);
                }
            }
        }

        for &(gain, stop, freed, span) in choices.iter().take_while(|choice| choice.0 > i64::MIN) {
            self.chain.push(Reversal { span, added: (loose, stop), loose: freed });
            let closed = gain - self.metric.distance_below(freed, anchor, gain);
            if closed > 0 {
                return Some(closed);
            }
            if self.chain.len() < DEEPEST
                && let Some(gain) = self.extend(anchor, freed, gain)
            {
                return Some(gain);
            }
            self.chain.pop();
        }
        None
    }

    fn place_of(&self, stop: u32) -> u32 {
        self.chain.iter().fold(self.place[stop as usize], mirror)
    }

    fn stop_at(&self, place: u32) -> u32 {
        self.order[self.chain.iter().rev().fold(place, mirror) as usize]
    }

    fn reverse(&mut self, (first, last): (u32, u32)) {
        let stretch = &mut self.order[first as usize..=last as usize];
        stretch.reverse();
        (first..).zip(stretch).for_each(|(place, stop)| self.place[*stop as usize] = place);
        self.made.push((first, last));
    }

    fn activate(&mut self, stop: u32) {
        if !std::mem::replace(&mut self.is_active[stop as usize], true) {
            self.active.push(stop);
        }
    }
}

#[inline]
fn mirror(place: u32, &Reversal { span: (first, last), .. }: &Reversal) -> u32 {
    if place.wrapping_sub(first) <= last - first { first + last - place } else { place }
}
