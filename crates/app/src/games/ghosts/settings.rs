//! Who last played, here and online, and how far the tutorial has come.

use masmorra_ghosts::Level;
use masmorra_online::Server;

use super::lessons::LESSONS;
use crate::shell::{Name, Setting};

pub(super) const NAMES: [Setting<Name>; 2] = [name("name-a"), name("name-b")];
/// The computer's level, if it took the seat.
pub(super) const COMPUTERS: [Setting<Option<Level>>; 2] = [computer("computer-a"), computer("computer-b")];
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
