//! The requests under `/api`.

use std::convert::Infallible;
use std::sync::Arc;
use std::time::Duration;

use axum::body::Bytes;
use axum::extract::{DefaultBodyLimit, FromRequest, FromRequestParts, Path, Request, State as Shared};
use axum::http::request::Parts;
use axum::http::{StatusCode, header};
use axum::response::sse::{Event, KeepAlive, Sse};
use axum::response::{IntoResponse, Response};
use axum::routing::{get, post};
use axum::{Extension, Json, Router};
use masmorra_core::Seat;
use masmorra_core::text::{self, printable};
use masmorra_online::{Create, GameId, Hex, Join, Play, SeatWish, Seated, State, TakeBack, Token};
use serde::de::{DeserializeOwned, IgnoredAny};
use tokio_stream::StreamExt;
use tokio_stream::wrappers::BroadcastStream;

use crate::database::Transaction;
use crate::hub::Hub;
use crate::limits::{Client, Limits};
use crate::online_game::{self, OnlineGame, Player};
use crate::refusal::Refusal;
use crate::store::Store;

const MAX_BODY_BYTES: usize = 4096;
const BODY_TIMEOUT: Duration = Duration::from_secs(10);
/// An idle stream gets a comment so often, by which both ends tell that the other has gone.
const HEARTBEAT: Duration = Duration::from_secs(10);

type Answer<T> = Result<Json<T>, Refusal>;
/// A body that is not needed is read all the same, or the connection could not carry the next request.
type UnusedBody = Result<Body<IgnoredAny>, Refusal>;

#[derive(Clone)]
pub(crate) struct Services {
    pub(crate) store: Store,
    pub(crate) hub: Arc<Hub>,
    pub(crate) limits: Arc<Limits>,
}

pub(crate) fn router(services: Services) -> Router {
    let api = Router::new()
        .route("/games", post(create))
        .route("/games/{id}", get(state))
        .route("/games/{id}/events", get(events))
        .route("/games/{id}/join", post(join))
        .route("/games/{id}/withdraw", post(withdraw))
        .route("/games/{id}/actions", post(play))
        .route("/games/{id}/resign", post(resign))
        .route("/games/{id}/take-back", post(take_back))
        .route("/games/{id}/rematch", post(rematch))
        .fallback(async || Refusal::NoRequest)
        .method_not_allowed_fallback(async || Refusal::WrongMethod)
        .layer(DefaultBodyLimit::max(MAX_BODY_BYTES));
    Router::new().nest("/api", api).with_state(services)
}

async fn create(
    Shared(Services { store, limits, .. }): Shared<Services>,
    Extension(client): Extension<Client>,
    Body(request): Body<Create>,
) -> Result<(StatusCode, Json<Seated>), Refusal> {
    let token = request.token.unwrap_or_else(random);
    let maker = Player::new(&request.name, token)?;
    let id = online_game::id_for(token);
    let seat = match request.seat {
        SeatWish::A => Seat::A,
        SeatWish::B => Seat::B,
        SeatWish::Random => Seat::BOTH[usize::from(random::<1>().0[0] % 2)],
    };
    let seat = store
        .run(move |games| match games.load(id) {
            Err(Refusal::NoGame) => {
                limits.count_new_game(client)?;
                games.save(&OnlineGame::new(id, request.variant, seat, maker.clone()))?;
                Ok(seat)
            }
            made_before => made_before?.seat_of(Some(token)),
        })
        .await?;
    Ok((StatusCode::CREATED, Json(Seated { id, seat, token })))
}

async fn join(
    Shared(services): Shared<Services>,
    caller: Caller,
    Body(request): Body<Join>,
) -> Answer<Seated> {
    let id = caller.id;
    let token = request.token.unwrap_or_else(random);
    let player = Player::new(&request.name, token)?;
    let seat = services.store.run(move |games| change(games, id, |game, _| game.join(&player))).await?;
    Ok(Json(Seated { id, seat, token }))
}

/// Deletes a game that nobody has joined, so that its link strands nobody.
async fn withdraw(Shared(services): Shared<Services>, caller: Caller, _: UnusedBody) -> Answer<State> {
    let delete = move |games: &mut Transaction| {
        let game = games.load(caller.id)?;
        game.seat_of(caller.token)?;
        let state = game.state();
        if !state.has_free_seat() {
            return Err(Refusal::conflict("the game has begun"));
        }
        games.delete(caller.id)?;
        Ok(state)
    };
    Ok(Json(services.store.run(delete).await?))
}

async fn state(Shared(services): Shared<Services>, caller: Caller) -> Answer<State> {
    let state = services.store.run(move |games| Ok(games.load(caller.id)?.state())).await?;
    Ok(Json(services.hub.with_presence(state)))
}

/// With a token, the stream also shows that seat as connected.
async fn events(
    Shared(services): Shared<Services>,
    Extension(client): Extension<Client>,
    caller: Caller,
) -> Result<Response, Refusal> {
    let permit = services.limits.streams.take(client)?;
    let mut subscription = services.hub.subscribe(caller.id);
    let read = move |games: &mut Transaction| {
        let game = games.load(caller.id)?;
        let seat = if caller.has_bearer { Some(game.seat_of(caller.token)?) } else { None };
        Ok((seat, game.state()))
    };
    let (seat, stored) = services.store.run(read).await?;
    let (first, later) = subscription.begin(seat, stored)?;

    let later = BroadcastStream::new(later).filter_map(Result::ok);
    let events = tokio_stream::once(first).chain(later).map(move |state| {
        let _held_while_open = (&permit, &subscription);
        Ok::<_, Infallible>(Event::default().data(state))
    });
    // nginx would otherwise hold the events back until its buffer is full.
    let unbuffered = [("x-accel-buffering", "no")];
    Ok((unbuffered, Sse::new(events).keep_alive(KeepAlive::new().interval(HEARTBEAT))).into_response())
}

async fn play(
    services: Shared<Services>,
    caller: Caller,
    body: Result<Body<Play>, Refusal>,
) -> Answer<State> {
    let request = body.map(|Body(request)| request);
    as_player(&services, caller, move |game, seat, _| game.play(seat, request.clone()?)).await
}

async fn take_back(
    services: Shared<Services>,
    caller: Caller,
    body: Result<Body<TakeBack>, Refusal>,
) -> Answer<State> {
    let request = body.map(|Body(request)| request);
    as_player(&services, caller, move |game, seat, _| game.take_back(seat, request.clone()?)).await
}

async fn resign(services: Shared<Services>, caller: Caller, _: UnusedBody) -> Answer<State> {
    as_player(&services, caller, |game, seat, _| game.resign(seat)).await
}

async fn rematch(
    services: Shared<Services>,
    Extension(client): Extension<Client>,
    caller: Caller,
    _: UnusedBody,
) -> Answer<State> {
    let limits = Arc::clone(&services.limits);
    let ask = move |game: &mut OnlineGame, seat, games: &mut Transaction| {
        if let Some(next) = game.ask_rematch(seat, random())? {
            limits.count_new_game(client)?;
            games.save(&next)?;
        }
        Ok(())
    };
    as_player(&services, caller, ask).await
}

/// Changes a game for the caller's seat, and answers with its state.
async fn as_player(
    services: &Services,
    caller: Caller,
    act: impl Fn(&mut OnlineGame, Seat, &mut Transaction) -> Result<(), Refusal> + Send + 'static,
) -> Answer<State> {
    let work = move |games: &mut Transaction| {
        change(games, caller.id, |game, games| {
            let seat = game.seat_of(caller.token)?;
            act(game, seat, games)?;
            Ok(game.state())
        })
    };
    let state = services.store.run(work).await?;
    Ok(Json(services.hub.with_presence(state)))
}

/// Loads a game, and saves it if `act` has changed it.
fn change<T>(
    games: &mut Transaction,
    id: GameId,
    act: impl FnOnce(&mut OnlineGame, &mut Transaction) -> Result<T, Refusal>,
) -> Result<T, Refusal> {
    let mut game = games.load(id)?;
    let revision = game.revision;
    let result = act(&mut game, games)?;
    if game.revision != revision {
        games.save(&game)?;
    }
    Ok(result)
}

fn random<const BYTES: usize>() -> Hex<BYTES> {
    let mut bytes = [0; BYTES];
    getrandom::fill(&mut bytes).expect("the system has random numbers");
    Hex(bytes)
}

/// The game that a request names, and the token that it brings.
#[derive(Clone, Copy)]
struct Caller {
    id: GameId,
    /// Whether it has a bearer token at all, be that well formed or not.
    has_bearer: bool,
    token: Option<Token>,
}

impl<S: Send + Sync> FromRequestParts<S> for Caller {
    type Rejection = Refusal;

    async fn from_request_parts(parts: &mut Parts, state: &S) -> Result<Self, Refusal> {
        let Path(id) = Path::from_request_parts(parts, state).await.map_err(|_| Refusal::NoGame)?;
        let authorization = parts.headers.get(header::AUTHORIZATION).and_then(|value| value.to_str().ok());
        let (scheme, token) = authorization.and_then(|value| value.split_once(' ')).unwrap_or_default();
        let has_bearer = scheme.eq_ignore_ascii_case("bearer");
        let token = if has_bearer { token.trim().parse().ok() } else { None };
        Ok(Self { id, has_bearer, token })
    }
}

/// A body of JSON, whatever type it claims, since curl and PowerShell claim others.
struct Body<T>(T);

impl<S: Send + Sync, T: DeserializeOwned> FromRequest<S> for Body<T> {
    type Rejection = Refusal;

    async fn from_request(request: Request, state: &S) -> Result<Self, Refusal> {
        let too_large = Refusal::TooLarge(MAX_BODY_BYTES);
        if axum::body::HttpBody::size_hint(request.body()).lower() > MAX_BODY_BYTES as u64 {
            return Err(too_large);
        }
        let bytes = match tokio::time::timeout(BODY_TIMEOUT, Bytes::from_request(request, state)).await {
            Ok(Ok(bytes)) => bytes,
            Ok(Err(rejection)) if rejection.status() == StatusCode::PAYLOAD_TOO_LARGE => {
                return Err(too_large);
            }
            Ok(Err(_)) => return Err(Refusal::Invalid("the body was cut short".to_owned())),
            Err(_) => return Err(Refusal::SlowBody),
        };
        let unreadable = |error| Refusal::Invalid(printable(&format!("the body cannot be read: {error}")));
        let json = text::decode(&bytes);
        if json.contains(char::REPLACEMENT_CHARACTER) {
            return Err(Refusal::Invalid("the body is not UTF-8".to_owned()));
        }
        serde_json::from_str(&json).map(Self).map_err(unreadable)
    }
}
