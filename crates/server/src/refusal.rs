//! Why a request changed nothing.

use axum::Json;
use axum::http::StatusCode;
use axum::response::{IntoResponse, Response};
use masmorra_online::Refused;

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub(crate) enum Refusal {
    #[error("this needs the token of one of this game's seats, as `Authorization: Bearer TOKEN`")]
    NoSeat,
    #[error("the other seat is to act")]
    NotYourTurn,
    #[error("there is no such game")]
    NoGame,
    #[error("there is no such request")]
    NoRequest,
    #[error("this request needs another method")]
    WrongMethod,
    #[error("the body did not arrive in time")]
    SlowBody,
    /// The game does not stand as the request supposes.
    #[error("{0}")]
    Conflict(String),
    #[error("a body has at most {0} bytes")]
    TooLarge(usize),
    #[error("{0}")]
    Invalid(String),
    #[error("{0}")]
    TooMany(String),
    #[error("the server cannot read or store games just now; try again later")]
    Storage,
    #[error("the server's disk is full, so this was not stored; try again later")]
    DiskFull,
}

impl Refusal {
    pub(crate) fn conflict(cause: impl Into<String>) -> Self {
        Self::Conflict(cause.into())
    }

    fn status(&self) -> StatusCode {
        match self {
            Self::NoSeat => StatusCode::UNAUTHORIZED,
            Self::NotYourTurn => StatusCode::FORBIDDEN,
            Self::NoGame | Self::NoRequest => StatusCode::NOT_FOUND,
            Self::WrongMethod => StatusCode::METHOD_NOT_ALLOWED,
            Self::SlowBody => StatusCode::REQUEST_TIMEOUT,
            Self::Conflict(_) => StatusCode::CONFLICT,
            Self::TooLarge(_) => StatusCode::PAYLOAD_TOO_LARGE,
            Self::Invalid(_) => StatusCode::UNPROCESSABLE_ENTITY,
            Self::TooMany(_) => StatusCode::TOO_MANY_REQUESTS,
            Self::Storage => StatusCode::SERVICE_UNAVAILABLE,
            Self::DiskFull => StatusCode::INSUFFICIENT_STORAGE,
        }
    }
}

impl IntoResponse for Refusal {
    fn into_response(self) -> Response {
        (self.status(), Json(Refused { error: self.to_string() })).into_response()
    }
}
