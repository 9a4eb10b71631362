//! The map on which a game is played, and the ways across it.

use std::collections::VecDeque;

use masmorra_core::{Dir, Grid, Pos};
use masmorra_solong::{Dialect, Letters, Level, Tile, check};

use crate::test_map::TestMap;

/// A map, both as the program gets it and as we read it.
#[derive(Clone)]
pub(crate) struct Board {
    pub(crate) map: TestMap,
    pub(crate) level: Level,
}

impl Board {
    /// `None` unless the map is valid, with any letter of the program's own read as an enemy.
    pub(crate) fn new(map: TestMap) -> Option<Self> {
        let text = map.text()?;
        let own_letters = String::from_iter(Self::own_letters(text));
        let letters =
            if own_letters.is_empty() { Letters::default() } else { Letters::enemies(&own_letters).ok()? };
        let dialect = Dialect { letters, walkable_exit: true, ..Dialect::default() };
        let level = check(None, text, &dialect).into_level().ok()?;
        Some(Self { map, level })
    }

    /// The characters of a map that are not the assignment's, each once.
    pub(crate) fn own_letters(text: &str) -> Vec<char> {
        let mut letters: Vec<_> =
            text.chars().filter(|&c| c.is_ascii_graphic() && !"01CEP".contains(c)).collect();
        letters.sort_unstable();
        letters.dedup();
        letters
    }

    pub(crate) fn cells_with(&self, tile: Tile) -> impl Iterator<Item = Pos> {
        self.level.size().cells().filter(move |&pos| self.level.tile(pos) == tile)
    }

    /// A way that takes every piece and ends on the door, if there is one past the enemies' starts.
    pub(crate) fn winning_route(&self) -> Option<Vec<Dir>> {
        self.route(None)
    }

    /// A way that takes every piece but one, and ends on the door.
    pub(crate) fn route_with_a_piece_left(&self) -> Option<Vec<Dir>> {
        self.cells_with(Tile::Piece).filter_map(|piece| self.route(Some(piece))).min_by_key(Vec::len)
    }

    /// Goes to the nearest piece each time. It begins with a step onto plain floor if it can, since the first step
    /// teaches the most there.
    fn route(&self, avoided: Option<Pos>) -> Option<Vec<Dir>> {
        let mut pieces: Vec<_> =
            self.cells_with(Tile::Piece).filter(|&piece| Some(piece) != avoided).collect();
        let mut hero = self.level.start();
        let mut route = Vec::new();
        if avoided.is_none()
            && let Some(dir) = self.first_step()
        {
            route.push(dir);
            hero = hero.step(dir);
        }
        while hero != self.level.door() {
            let is_goal =
                |pos| if pieces.is_empty() { pos == self.level.door() } else { pieces.contains(&pos) };
            for dir in self.shortest_way(hero, is_goal, avoided)? {
                route.push(dir);
                hero = hero.step(dir);
            }
            pieces.retain(|&piece| piece != hero);
        }
        Some(route)
    }

    /// A step from the start onto plain floor.
    pub(super) fn first_step(&self) -> Option<Dir> {
        let leads_to_floor = |dir: &Dir| self.level.tile(self.level.start().step(*dir)) == Tile::Floor;
        [Dir::Right, Dir::Down, Dir::Left, Dir::Up].into_iter().find(leads_to_floor)
    }

    fn shortest_way(
        &self,
        from: Pos,
        is_goal: impl Fn(Pos) -> bool,
        avoided: Option<Pos>,
    ) -> Option<Vec<Dir>> {
        let mut entered_by = Grid::filled(self.level.size(), None);
        let mut queue = VecDeque::from([from]);
        let mut pos = loop {
            let pos = queue.pop_front()?;
            if is_goal(pos) {
                break pos;
            }
            if pos == self.level.door() {
                continue;
            }
            for dir in Dir::ALL {
                let next = pos.step(dir);
                let is_open =
                    !matches!(self.level.tile(next), Tile::Wall | Tile::Octorok) && Some(next) != avoided;
                if is_open && next != from && entered_by[next].is_none() {
                    entered_by[next] = Some(dir);
                    queue.push_back(next);
                }
            }
        };
        let mut way = Vec::new();
        while let Some(dir) = entered_by[pos] {
            way.push(dir);
            pos = pos.step(dir.opposite());
        }
        way.reverse();
        Some(way)
    }
}

#[cfg(test)]
mod tests {
    use Dir::{Down, Left, Right, Up};

    use super::*;
    use crate::test_map::FileForm;

    #[test]
    fn no_step_on_the_stairs_can_go_too_far() {
        let board = Board::new(TestMap::stairs(FileForm::USUAL)).unwrap();
        let winning = board.winning_route().unwrap();
        assert_eq!(winning, [Right, Down, Up, Left, Up, Left, Up, Left]);
        assert_eq!(board.route_with_a_piece_left().unwrap(), [Up, Left, Up, Left]);
        let mut hero = board.level.start();
        for dir in winning {
            hero = hero.step(dir);
            assert_eq!(board.level.tile(hero.step(dir)), Tile::Wall);
        }
    }

    #[test]
    fn a_route_keeps_clear_of_enemies_and_of_the_closed_door() {
        let route = |text| Board::new(TestMap::valid("own", text, FileForm::USUAL)).unwrap().winning_route();
        assert_eq!(route("11111\n1PMC1\n10001\n111E1\n11111").unwrap(), [Down, Right, Right, Up, Down, Down]);
        assert_eq!(route("111111\n1P0EC1\n111111"), None);
    }
}
