//! A map whose only way to a piece leads over the closed door. It is valid for a program whose hero can cross that.

use masmorra_core::Dir;

use crate::error::Result;
use crate::evidence::Evidence;
use crate::harness::Harness;
use crate::invocation::Invocation;
use crate::map_check::MapFault;
use crate::play::Game;
use crate::probe::{Quirk, QuirkKind};
use crate::steering::{Board, StepResult};
use crate::test_map::TestMap;

/// As large as the stairs, so that its cells lie where theirs do.
const PIECE_BEHIND_DOOR: &str = "\
11111111
11111111
11111111
11111111
1P0E0C01
11111111
11111111
";

pub(crate) fn map(harness: &Harness) -> TestMap {
    let map = TestMap::valid("piece-behind-door", PIECE_BEHIND_DOOR, harness.probe_results.form);
    TestMap { path: "disputed/piece-behind-door.ber".to_owned(), ..map }
}

/// The fault of a program that accepts the map, if its own door is seen to stop the hero there.
pub(crate) fn find_fault(harness: &Harness, game: &Game) -> Result<Option<MapFault>> {
    let board = Board::new(map(harness)).expect("the map is valid");
    if board.level.size() != game.board.level.size() {
        return Ok(None);
    }
    let Some(mut pilot) = game.pilot_on(harness, &board, harness.pace())? else { return Ok(None) };
    let trials =
        [(Dir::Right, StepResult::Moved), (Dir::Right, StepResult::Stayed), (Dir::Left, StepResult::Moved)];
    for (dir, if_door_blocks) in trials {
        if pilot.step(dir)?.result != if_door_blocks {
            return Ok(None);
        }
    }
    let message =
        "it accepts a map that cannot be won: its closed door stops the hero, and a piece lies behind that";
    Ok(Some(MapFault::unwinnable(board.map.clone(), message, pilot.window.attempt.finish()?)))
}

pub(crate) fn quirk(harness: &Harness) -> Quirk {
    Quirk {
        kind: QuirkKind::WalkableExit,
        message: "it accepts a map whose only way to a piece leads over the closed door; that is right if its hero \
                  can cross the door"
            .to_owned(),
        is_crash: false,
        evidence: Evidence::new(Invocation::on(map(harness)), Vec::new()),
    }
}
