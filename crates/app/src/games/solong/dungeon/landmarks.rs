//! What the edge of the view points at, on a map that is too large for it.

use masmorra_core::Pos;
use masmorra_scene::Sprite;
use masmorra_solong::{Level, Tile, View};

/// The most pieces that are pointed at, from the nearest.
const MAX_POINTED_AT: usize = 5;
/// Every frame goes through the list. A map with more pieces has them in every view anyway.
const MAX_LISTED: usize = 128 * 128;

pub(super) struct Landmarks {
    /// Where the pieces lie at the start.
    pieces: Vec<Pos>,
}

impl Landmarks {
    pub(super) fn of(level: &Level) -> Self {
        let listed = if level.pieces() <= MAX_LISTED { level.pieces() } else { 0 };
        let pieces = level.size().cells().filter(|&pos| level.tile(pos) == Tile::Piece);
        Self { pieces: pieces.take(listed).collect() }
    }

    /// The door, and then the pieces that are left, from the nearest.
    pub(super) fn badges(&self, view: View) -> Vec<(Pos, Sprite)> {
        let mut nearest: Vec<Pos> = Vec::new();
        for &piece in self.pieces.iter().filter(|&&piece| view.has_piece(piece)) {
            let distance = piece.distance(view.hero);
            let rank = nearest.partition_point(|other| other.distance(view.hero) <= distance);
            nearest.insert(rank, piece);
            nearest.truncate(MAX_POINTED_AT);
        }
        let door = if view.is_door_open() { Sprite::OpenDoorBadge } else { Sprite::ClosedDoorBadge };
        let mut badges = vec![(view.level.door(), door)];
        badges.extend(nearest.into_iter().map(|piece| (piece, Sprite::PieceBadge)));
        badges
    }
}
