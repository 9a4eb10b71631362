//! Who last played and how, here and online, and how far the player has come in learning the game.

use masmorra_core::Seat;
use masmorra_ghosts::{Level, Variant};
use masmorra_online::Server;

use super::lessons::LESSONS;
use crate::shell::{Name, Setting, one_of, switch};

pub(super) const NAMES: [Setting<Name>; 2] = [name("name-a"), name("name-b")];
/// The computer's level, if it took the seat.
pub(super) const COMPUTERS: [Setting<Option<Level>>; 2] = [computer("computer-a"), computer("computer-b")];
/// The level for Play the computer.
pub(super) const LEVEL: Setting<Level> = Setting {
    key: "computer-level",
    default: Level::ALL[0],
    read: |value| value.parse().map_err(str::to_owned),
    write: Level::to_string,
};
/// The person's seat in Play the computer.
pub(super) const SIDE: Setting<Seat> = Setting {
    key: "side",
    default: Seat::A,
    read: |value| one_of(value, SIDES),
    write: |&seat| SIDES[seat as usize].0.to_owned(),
};
const SIDES: &[(&str, Seat)] = &[("first", Seat::A), ("second", Seat::B)];
pub(super) const VARIANT: Setting<Variant> =
    Setting { key: "variant", default: Variant::Standard, read: str::parse, write: Variant::to_string };
pub(super) const RULES_SEEN: Setting<bool> = Setting { default: false, ..switch("rules-seen") };
pub(super) const ONLINE_NAME: Setting<Name> = name("name-online");
/// Where a desktop makes its online games.
pub(super) const SERVER: Setting<Option<Server>> = Setting {
    key: "server",
    default: None,
    read: |value| value.parse().map(Some),
    write: |server| server.as_ref().map(Server::to_string).unwrap_or_default(),
};
/// The index of the lesson with which the tutorial opens. The file counts from 1.
pub(super) const LESSON: Setting<usize> = Setting {
    key: "lesson",
    default: 0,
    read: |value| match value.parse::<usize>() {
        Ok(number) if (1..=LESSONS.len()).contains(&number) => Ok(number - 1),
        _ => Err(format!("a lesson is a number from 1 to {}", LESSONS.len())),
    },
    write: |index| (index + 1).to_string(),
};

const fn name(key: &'static str) -> Setting<Name> {
    Setting { key, default: Name::EMPTY, read: |value| value.parse(), write: |name| name.as_str().to_owned() }
}

const fn computer(key: &'static str) -> Setting<Option<Level>> {
    Setting {
        key,
        default: None,
        read: |value| value.parse().map(Some).map_err(str::to_owned),
        write: |level| level.map(|level| level.to_string()).unwrap_or_default(),
    }
}
