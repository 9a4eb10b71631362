//! Why a request changed nothing.

use std::borrow::Cow;

use axum::Json;
use axum::http::StatusCode;
use axum::response::{IntoResponse, Response};
use masmorra_online::{RefusalCode as Code, Refused};

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Refusal {
    pub(crate) code: Code,
    cause: Cow<'static, str>,
}

impl Refusal {
    pub(crate) const NO_SEAT: Self = Self::fixed(
        Code::NoSeat,
        "this needs the token of one of this game's seats, as `Authorization: Bearer TOKEN`",
    );
    pub(crate) const NO_GAME: Self = Self::fixed(Code::NoGame, "there is no such game");
    pub(crate) const UNAVAILABLE: Self =
        Self::fixed(Code::Unavailable, "the server cannot read or store games just now; try again later");

    pub(crate) fn new(code: Code, cause: impl Into<Cow<'static, str>>) -> Self {
        Self { code, cause: cause.into() }
    }

    const fn fixed(code: Code, cause: &'static str) -> Self {
        Self { code, cause: Cow::Borrowed(cause) }
    }

    pub(crate) fn into_body(self) -> Refused {
        Refused { error: self.cause.into_owned(), code: self.code }
    }

    fn status(&self) -> StatusCode {
        match self.code {
            Code::NoSeat => StatusCode::UNAUTHORIZED,
            Code::NotYourTurn => StatusCode::FORBIDDEN,
            Code::NoGame | Code::NoRequest => StatusCode::NOT_FOUND,
            Code::WrongMethod => StatusCode::METHOD_NOT_ALLOWED,
            Code::SlowBody => StatusCode::REQUEST_TIMEOUT,
            Code::SeatsTaken
            | Code::NotBegun
            | Code::Begun
            | Code::Over
            | Code::NotOver
            | Code::OutOfDate
            | Code::NothingToTakeBack
            | Code::AlreadyAsked
            | Code::NotAsked => StatusCode::CONFLICT,
            Code::TooLarge => StatusCode::PAYLOAD_TOO_LARGE,
            Code::Unreadable | Code::IllegalAction | Code::BadName => StatusCode::UNPROCESSABLE_ENTITY,
            Code::TooManyGames | Code::TooManyConnections => StatusCode::TOO_MANY_REQUESTS,
            Code::Unavailable | Code::Unknown => StatusCode::SERVICE_UNAVAILABLE,
            Code::DiskFull => StatusCode::INSUFFICIENT_STORAGE,
        }
    }
}

impl IntoResponse for Refusal {
    fn into_response(self) -> Response {
        (self.status(), Json(self.into_body())).into_response()
    }
}
