//! Pointers at the edge of the view, towards the landmarks of a board that lie beyond it.

use masmorra_core::{Dir, Pos, Size};

use crate::{Board, Sprite};

/// The most that a pointer moves along its edge to keep clear of the others, in its own lengths.
const MAX_SHIFTS: i32 = 3;

/// A badge, and an arrow that goes with it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Pointer {
    /// Its top left corner, measured from that of the view.
    pub corner: Pos,
    /// The edge that it lies on.
    pub dir: Dir,
    /// What it points at.
    pub badge: Sprite,
}

impl Board {
    /// A pointer of this `extent` for each landmark outside a `view` whose top left corner is at `camera`. All
    /// are in units of which a cell is `pitch`. Where there is no room for all, the first landmarks get theirs.
    pub fn pointers(&self, camera: Pos, view: Size, pitch: Size, extent: Size) -> Vec<Pointer> {
        let last = Pos::new(view.width - extent.width, view.height - extent.height);
        if last.x < 0 || last.y < 0 {
            return Vec::new();
        }
        let middle_of = |corner: Pos| {
            Pos::new(corner.x + pitch.width / 2 - camera.x, corner.y + pitch.height / 2 - camera.y)
        };
        let focus = middle_of(self.focus.scaled(pitch));
        let eye = Pos::new(focus.x.clamp(0, view.width - 1), focus.y.clamp(0, view.height - 1));

        let mut pointers: Vec<Pointer> = Vec::new();
        for &(cell, badge) in &self.landmarks {
            let target = middle_of(Pos::new(cell.x * pitch.width, cell.y * pitch.height));
            if view.contains(target) {
                continue;
            }
            let (exit, dir) = way_out(eye, target, view);
            let wanted = Pos::new(exit.x - extent.width / 2, exit.y - extent.height / 2);
            let length = if matches!(dir, Dir::Up | Dir::Down) { extent.width } else { extent.height };
            let is_free = |corner: &Pos| {
                pointers.iter().all(|other| {
                    (other.corner.x - corner.x).abs() >= extent.width
                        || (other.corner.y - corner.y).abs() >= extent.height
                })
            };
            let free_corner = (0..=MAX_SHIFTS * length)
                .flat_map(|shift| [shift, -shift])
                .map(|shift| wanted.stride(dir.turned(1), shift))
                .map(|corner| Pos::new(corner.x.clamp(0, last.x), corner.y.clamp(0, last.y)))
                .find(is_free);
            if let Some(corner) = free_corner {
                pointers.push(Pointer { corner, dir, badge });
            }
        }
        pointers
    }
}

/// Where the line from a place in the view to one outside it leaves, and by which edge.
fn way_out(from: Pos, to: Pos, view: Size) -> (Pos, Dir) {
    let part_inside = |from: i32, to: i32, length: i32| {
        let edge = to.clamp(0, length - 1);
        if edge == to { 1.0 } else { (edge - from) as f32 / (to - from) as f32 }
    };
    let across = part_inside(from.x, to.x, view.width);
    let down = part_inside(from.y, to.y, view.height);
    let dir = match across < down {
        true if to.x < from.x => Dir::Left,
        true => Dir::Right,
        false if to.y < from.y => Dir::Up,
        false => Dir::Down,
    };
    let along = |from: i32, to: i32| from + ((to - from) as f32 * across.min(down)).round() as i32;
    (Pos::new(along(from.x, to.x), along(from.y, to.y)), dir)
}
