//! The rules of so_long, case by case.

use masmorra_core::{Game, Pos};
use masmorra_solong::{Event, Foe, Level, Outcome, Patrol, SoLong, Tile, campaign};

fn play(map: &str, route: &str) -> (SoLong, Vec<Event>) {
    let mut game = SoLong::new(&map.parse().unwrap());
    let mut events = Vec::new();
    for letter in route.chars() {
        game.play(letter.try_into().unwrap(), |event| events.push(event)).unwrap();
    }
    (game, events)
}

fn patrols(level: &Level) -> Vec<Patrol> {
    Patrol::near(level, Pos::new(0, 0), Pos::new(level.size().width, level.size().height)).collect()
}

const ROOM: &str = "11111\n1PE01\n1CC01\n11111";
/// The Octorok sets off to the left, and reaches its lane's end, at x = 5, on tick 8.
const LANE: &str = "1111111111111\n1000P0000X001\n1CE1111111111\n1111111111111";

#[test]
fn walls_waits_and_the_closed_door_are_no_moves() {
    let (game, events) = play(ROOM, "wad.");
    assert_eq!((game.view().moves, game.view().tick, game.view().hero), (0, 4, Pos::new(1, 1)));
    assert_eq!(events, [Tile::Wall, Tile::Wall, Tile::Door].map(Event::Blocked));
}

#[test]
fn the_last_piece_opens_the_door_and_a_piece_counts_once() {
    assert_eq!(play(ROOM, "sws").0.view().collected, 1);
    let (game, events) = play(ROOM, "sdw");
    assert_eq!(events[3..5], [Event::Collected(Pos::new(2, 2)), Event::DoorOpened]);
    assert_eq!((game.status().outcome(), game.view().moves), (Some(Outcome::Won), 3));
}

#[test]
fn a_walkable_exit_wins_only_with_every_piece() {
    let map = "exit walkable\n11111\n1PEC1\n11111";
    assert_eq!(play(map, "dd").0.status().outcome(), None);
    assert_eq!(play(map, "dda").0.status().outcome(), Some(Outcome::Won));
}

#[test]
fn an_octorok_hits_by_touch_and_by_swapping_cells() {
    for route in ["dddd", ".dddd", "..ddd", "d......."] {
        let game = (1..=route.len())
            .map(|ticks| play(LANE, &route[..ticks]))
            .find(|(game, _)| game.status().is_over());
        assert_eq!(game.unwrap().1.last(), Some(&Event::Hit(Foe::Octorok)), "{route}");
    }
}

#[test]
fn nobody_gets_past_in_a_corridor() {
    let map = format!("{0}\n1P{1}X{1}CE1\n{0}", "1".repeat(30), "0".repeat(12));
    let mut events = Vec::new();
    for waits in 0..Patrol::PERIOD as usize {
        let mut game = play(&map, &".".repeat(waits)).0;
        while !game.status().is_over() {
            game.play('d'.try_into().unwrap(), |event| events.push(event)).unwrap();
        }
        assert_eq!(game.status().outcome(), Some(Outcome::Dead), "after {waits} waits");
    }
    assert!(events.contains(&Event::Hit(Foe::Rock)) && events.contains(&Event::Hit(Foe::Octorok)));
}

#[test]
fn octoroks_are_slow_warn_first_and_keep_to_the_floor() {
    for level in campaign().into_iter().map(|chapter| chapter.level).chain([LANE.parse().unwrap()]) {
        assert_eq!(patrols(&level).len(), level.octoroks());
        for patrol in patrols(&level) {
            let home = patrol.at(0).octorok.at;
            assert_eq!((level.tile(home), patrol.at(0).rock), (Tile::Octorok, None));
            let mut rocks = 0;
            for tick in Patrol::PERIOD..2 * Patrol::PERIOD {
                let earlier = patrol.at(tick - 2);
                let before = patrol.at(tick - 1);
                let now = patrol.at(tick);
                assert_eq!(now, patrol.at(tick - Patrol::PERIOD));
                assert!(earlier.octorok.at.distance(now.octorok.at) <= 1);
                for pos in now.rock.into_iter().chain([now.octorok.at]) {
                    assert!(!matches!(level.tile(pos), Tile::Wall | Tile::Door));
                    assert!((pos.x - home.x).abs().max((pos.y - home.y).abs()) <= Patrol::INFLUENCE);
                }
                if now.rock.is_some() && before.rock.is_none() {
                    rocks += 1;
                    assert!((1..=4).all(|ago| patrol.at(tick - ago).octorok.warning.is_some()));
                }
            }
            assert_eq!(rocks, 2);
        }
    }
}
