//! The requests under `/api`.

mod events;
mod extract;

use std::sync::Arc;
use std::time::Instant;

use axum::extract::{DefaultBodyLimit, State as Shared};
use axum::http::StatusCode;
use axum::routing::{get, post};
use axum::{Extension, Json, Router};
use masmorra_core::Seat;
use masmorra_online::{
    Create, GameId, Hex, Join, Play, RefusalCode as Code, SeatWish, Seated, State, TakeBack,
};
use serde::de::IgnoredAny;

use self::extract::{Body, Caller, MAX_BODY_BYTES};
use crate::database::Transaction;
use crate::hub::Hub;
use crate::limits::{Client, Limits};
use crate::online_game::{self, OnlineGame, Player};
use crate::refusal::Refusal;
use crate::store::Store;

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
        .route("/events", get(events::of_games))
        .route("/games", post(create))
        .route("/games/{id}", get(state))
        .route("/games/{id}/events", get(events::of_game))
        .route("/games/{id}/join", post(join))
        .route("/games/{id}/withdraw", post(withdraw))
        .route("/games/{id}/actions", post(play))
        .route("/games/{id}/resign", post(resign))
        .route("/games/{id}/take-back", post(take_back))
        .route("/games/{id}/rematch", post(rematch))
        .fallback(async || Refusal::new(Code::NoRequest, "there is no such request"))
        .method_not_allowed_fallback(async || {
            Refusal::new(Code::WrongMethod, "this request needs another method")
        })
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
    let counting = Arc::clone(&limits);
    let make = move |games: &mut Transaction| match games.load(id) {
        Err(refusal) if refusal.code == Code::NoGame => {
            counting.new_games.count(client, id, Instant::now())?;
            games.save(&OnlineGame::new(id, request.variant, seat, maker.clone()))?;
            Ok(seat)
        }
        made_before => made_before?.seat_of(Some(token)),
    };
    let seat = store.run(make).await.inspect_err(|_| limits.new_games.refund(id))?;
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
            return Err(Refusal::new(Code::Begun, "the game has begun"));
        }
        games.delete(caller.id)?;
        Ok(state)
    };
    let state = services.store.run(delete).await?;
    services.limits.new_games.refund(caller.id);
    Ok(Json(state))
}

async fn state(Shared(services): Shared<Services>, caller: Caller) -> Answer<State> {
    let state = services.store.run(move |games| Ok(games.load(caller.id)?.state())).await?;
    Ok(Json(services.hub.with_presence(state)))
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
    let id = random();
    let ask = move |game: &mut OnlineGame, seat, games: &mut Transaction| {
        if let Some(next) = game.ask_rematch(seat, id)? {
            limits.rematches.count(client, id, Instant::now())?;
            games.save(&next)?;
        }
        Ok(())
    };
    as_player(&services, caller, ask).await.inspect_err(|_| services.limits.rematches.refund(id))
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
