//! Who last played, for each seat.

use masmorra_ghosts::Level;

use crate::shell::{Name, Setting};

pub(super) const NAMES: [Setting<Name>; 2] = [name("name-a"), name("name-b")];
/// The computer's level, if it took the seat.
pub(super) const COMPUTERS: [Setting<Option<Level>>; 2] = [computer("computer-a"), computer("computer-b")];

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
