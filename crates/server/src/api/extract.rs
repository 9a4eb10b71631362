//! Reading a request's game, token and body.

use std::time::Duration;

use axum::body::Bytes;
use axum::extract::{FromRequest, FromRequestParts, Path, Request};
use axum::http::request::Parts;
use axum::http::{HeaderMap, StatusCode, header};
use masmorra_core::text::{self, printable};
use masmorra_online::{GameId, RefusalCode as Code, Token};
use serde::de::DeserializeOwned;

use crate::refusal::Refusal;

pub(super) const MAX_BODY_BYTES: usize = 4096;
const BODY_TIMEOUT: Duration = Duration::from_secs(10);

/// The game that a request names, and the token that it brings.
#[derive(Clone, Copy)]
pub(super) struct Caller {
    pub(super) id: GameId,
    /// Whether it has a bearer token at all, be that well formed or not.
    pub(super) has_bearer: bool,
    pub(super) token: Option<Token>,
}

impl<S: Send + Sync> FromRequestParts<S> for Caller {
    type Rejection = Refusal;

    async fn from_request_parts(parts: &mut Parts, state: &S) -> Result<Self, Refusal> {
        let Path(id) = Path::from_request_parts(parts, state).await.map_err(|_| Refusal::NO_GAME)?;
        let bearer = bearer(&parts.headers);
        Ok(Self { id, has_bearer: bearer.is_some(), token: bearer.and_then(|token| token.parse().ok()) })
    }
}

/// A body of JSON, whatever type it claims, since curl and PowerShell claim others.
pub(super) struct Body<T>(pub(super) T);

impl<S: Send + Sync, T: DeserializeOwned> FromRequest<S> for Body<T> {
    type Rejection = Refusal;

    async fn from_request(request: Request, state: &S) -> Result<Self, Refusal> {
        let too_large = Refusal::new(Code::TooLarge, format!("a body has at most {MAX_BODY_BYTES} bytes"));
        if axum::body::HttpBody::size_hint(request.body()).lower() > MAX_BODY_BYTES as u64 {
            return Err(too_large);
        }
        let bytes = match tokio::time::timeout(BODY_TIMEOUT, Bytes::from_request(request, state)).await {
            Ok(Ok(bytes)) => bytes,
            Ok(Err(rejection)) if rejection.status() == StatusCode::PAYLOAD_TOO_LARGE => {
                return Err(too_large);
            }
            Ok(Err(_)) => return Err(Refusal::new(Code::Unreadable, "the body was cut short")),
            Err(_) => return Err(Refusal::new(Code::SlowBody, "the body did not arrive in time")),
        };
        let unreadable =
            |error| Refusal::new(Code::Unreadable, printable(&format!("the body cannot be read: {error}")));
        let json = text::decode(&bytes);
        if json.contains(char::REPLACEMENT_CHARACTER) {
            return Err(Refusal::new(Code::Unreadable, "the body is not UTF-8"));
        }
        serde_json::from_str(&json).map(Self).map_err(unreadable)
    }
}

/// What follows `Authorization: Bearer`.
pub(super) fn bearer(headers: &HeaderMap) -> Option<&str> {
    let (scheme, token) = headers.get(header::AUTHORIZATION)?.to_str().ok()?.split_once(' ')?;
    scheme.eq_ignore_ascii_case("bearer").then_some(token.trim())
}
