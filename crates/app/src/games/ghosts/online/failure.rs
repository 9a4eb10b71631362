//! Why a request came to nothing, and how the player is told.

use masmorra_online::{RefusalCode, Refused};
use masmorra_scene::Received;

use crate::shell::Texts;

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Failure {
    NoAnswer,
    Insecure,
    /// Something else has answered, such as a proxy whose server is down, or a static host.
    Foreign {
        status: u16,
    },
    Refused {
        status: u16,
        code: RefusalCode,
    },
}

impl Failure {
    /// The failure of a response that has closed with nothing of use.
    pub(super) fn of(received: &Received) -> Self {
        match (received.status, serde_json::from_slice::<Refused>(&received.body)) {
            (None, _) if received.is_insecure => Self::Insecure,
            (None | Some(200..300), _) => Self::NoAnswer,
            (Some(status), Ok(refused)) => Self::Refused { status, code: refused.code },
            (Some(status), Err(_)) => Self::Foreign { status },
        }
    }

    /// The cause, if the server itself has refused.
    pub(super) fn code(self) -> Option<RefusalCode> {
        if let Self::Refused { code, .. } = self { Some(code) } else { None }
    }

    /// Whether the same request would be refused again. A timeout, a limit and a server's own fault all pass.
    pub(super) fn is_final(self) -> bool {
        matches!(self, Self::Refused { status, .. } if !matches!(status, 408 | 429 | 500..))
    }

    pub(super) fn sentence(self, texts: &Texts) -> String {
        match self {
            Self::NoAnswer | Self::Foreign { status: 500.. } => say!(texts, "online-no-answer"),
            Self::Insecure => say!(texts, "online-insecure"),
            Self::Foreign { status } => say!(texts, "online-no-server", status = status.to_string()),
            Self::Refused { status, code } => refusal(status, code, texts),
        }
    }
}

fn refusal(status: u16, code: RefusalCode, texts: &Texts) -> String {
    use RefusalCode::*;
    match code {
        TooManyGames => say!(texts, "refused-too-many-games"),
        TooManyConnections | Unavailable | SlowBody => say!(texts, "refused-busy"),
        DiskFull => say!(texts, "refused-disk-full"),
        BadName => say!(texts, "refused-name"),
        NoSeat | SeatsTaken => say!(texts, "refused-seat"),
        NoGame => say!(texts, "refused-no-game"),
        NotYourTurn | NotBegun | Begun | Over | NotOver | OutOfDate | NothingToTakeBack | AlreadyAsked
        | NotAsked => say!(texts, "refused-out-of-date"),
        NoRequest | WrongMethod | TooLarge | Unreadable | IllegalAction | Unknown => {
            say!(texts, "refused-version", status = status.to_string())
        }
    }
}
