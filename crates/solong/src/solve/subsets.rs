//! Bellman, Held and Karp's dynamic program over sets of pieces: exact, and quick while they are few.

use super::matrix::Matrix;

/// For each set of pieces still to fetch, and each piece in it, the moves from that piece through the
/// others to the door. Piece `n` is bit `n` of a set, and stop `n + 1`.
pub(super) struct Subsets {
    pieces: usize,
    onward: Vec<u32>,
}

impl Subsets {
    pub(super) fn new(matrix: &Matrix) -> Self {
        let pieces = matrix.stops() - 2;
        let mut table = Self { pieces, onward: vec![0; pieces << pieces] };
        for set in 1..1 << pieces {
            for piece in members(set) {
                let via = table.best_first(matrix, piece + 1, set ^ 1 << piece);
                table.onward[set as usize * pieces + piece] =
                    via.map_or(matrix.between(piece + 1, pieces + 1), |(moves, _)| moves);
            }
        }
        table
    }

    pub(super) fn everything(&self) -> u32 {
        (1 << self.pieces) - 1
    }

    pub(super) fn onward(&self, set: u32, piece: usize) -> u32 {
        self.onward[set as usize * self.pieces + piece]
    }

    /// The shortest order and its length.
    pub(super) fn shortest(&self, matrix: &Matrix) -> (Vec<u32>, u64) {
        let (mut order, mut set) = (vec![0], self.everything());
        let length = self.best_first(matrix, 0, set).map_or(0, |(moves, _)| moves);
        while let Some((_, piece)) = self.best_first(matrix, order[order.len() - 1] as usize, set) {
            order.push(piece as u32 + 1);
            set ^= 1 << piece;
        }
        order.push(self.pieces as u32 + 1);
        (order, length.into())
    }

    /// The moves from a stop through all of `set` to the door, and the piece to fetch first.
    fn best_first(&self, matrix: &Matrix, stop: usize, set: u32) -> Option<(u32, usize)> {
        members(set)
            .map(|piece| (matrix.between(stop, piece + 1).saturating_add(self.onward(set, piece)), piece))
            .min()
    }
}

pub(super) fn members(set: u32) -> impl Iterator<Item = usize> {
    std::iter::successors(Some(set), |rest| Some(rest & rest.wrapping_sub(1)))
        .take_while(|&rest| rest != 0)
        .map(|rest| rest.trailing_zeros() as usize)
}
