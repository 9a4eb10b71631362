//! The streams of server-sent events.

use std::collections::HashSet;
use std::convert::Infallible;
use std::time::Duration;

use axum::Extension;
use axum::extract::rejection::QueryRejection;
use axum::extract::{Query, State as Shared};
use axum::http::HeaderMap;
use axum::response::sse::{Event, KeepAlive, Sse};
use axum::response::{IntoResponse, Response};
use masmorra_online::{GameId, MAX_GAMES_OF_STREAM, MISSING_EVENT, RefusalCode as Code};
use serde::Deserialize;
use tokio_stream::{Stream, StreamExt, StreamMap};

use super::Services;
use super::extract::{Caller, bearer};
use crate::database::Transaction;
use crate::hub::Message;
use crate::limits::{Client, Permit};
use crate::online_game;
use crate::refusal::Refusal;

/// An idle stream gets a comment so often, by which both ends tell that the other has gone.
const HEARTBEAT: Duration = Duration::from_secs(10);

#[derive(Deserialize)]
pub(super) struct GamesQuery {
    games: String,
}

/// One game's states, until it is deleted. With a token, the stream also shows that seat as connected.
pub(super) async fn of_game(
    Shared(services): Shared<Services>,
    Extension(client): Extension<Client>,
    caller: Caller,
) -> Result<Response, Refusal> {
    let permit = services.limits.streams.take(client)?;
    let subscription = services.hub.subscribe(caller.id);
    let read = move |games: &mut Transaction| {
        let game = games.load(caller.id)?;
        let seat = if caller.has_bearer { Some(game.seat_of(caller.token)?) } else { None };
        Ok((seat, game.state()))
    };
    let (seat, stored) = services.store.run(read).await?;
    subscription.check_room(seat)?;
    let messages = subscription.begin(seat, stored);
    Ok(respond(messages.take_while(|message| matches!(message, Message::State(_))), permit))
}

/// Several games' states. No game can keep a client from the others, so a game's own limits on streams do not
/// apply, and a token that holds no seat is ignored.
pub(super) async fn of_games(
    Shared(services): Shared<Services>,
    Extension(client): Extension<Client>,
    headers: HeaderMap,
    query: Result<Query<GamesQuery>, QueryRejection>,
) -> Result<Response, Refusal> {
    let ids = game_ids(query.as_ref().map_or("", |query| &query.games))?;
    let tokens = bearer(&headers).unwrap_or_default().split(',').take(MAX_GAMES_OF_STREAM);
    let hashes: Vec<_> =
        tokens.filter_map(|token| token.trim().parse().ok()).map(online_game::hash).collect();

    let permit = services.limits.streams.take(client)?;
    let subscriptions: Vec<_> = ids.iter().map(|&id| (id, services.hub.subscribe(id))).collect();
    // A damaged row counts as missing. An error of the database's fails the whole transaction.
    let read = move |games: &mut Transaction| Ok(ids.iter().map(|&id| games.load(id).ok()).collect());
    let stored: Vec<_> = services.store.run(read).await?;

    let mut missing = Vec::new();
    let mut streams = StreamMap::new();
    for ((id, subscription), game) in subscriptions.into_iter().zip(stored) {
        if let Some(game) = game {
            let seat = hashes.iter().find_map(|&hash| game.seat_of_hash(hash));
            streams.insert(id, subscription.begin(seat, game.state()));
        } else {
            missing.push(Message::Missing(id));
        }
    }
    // With every game missing it stays open all the same, or a browser would open it again and again.
    let later = streams.map(|(_, message)| message).chain(tokio_stream::pending());
    Ok(respond(tokio_stream::iter(missing).chain(later), permit))
}

fn game_ids(list: &str) -> Result<HashSet<GameId>, Refusal> {
    let ids: HashSet<_> = list.split(',').map(str::parse).collect::<Result<_, _>>().map_err(|cause| {
        Refusal::new(Code::Unreadable, format!("this needs ?games=ID,ID with the games' ids: {cause}"))
    })?;
    if ids.len() > MAX_GAMES_OF_STREAM {
        return Err(Refusal::new(
            Code::TooLarge,
            format!("a stream has at most {MAX_GAMES_OF_STREAM} games"),
        ));
    }
    Ok(ids)
}

fn respond(messages: impl Stream<Item = Message> + Send + 'static, permit: Permit) -> Response {
    let events = messages.map(move |message| {
        let _held_while_open = &permit;
        Ok::<_, Infallible>(match message {
            Message::State(json) => Event::default().data(json),
            Message::Missing(id) => Event::default().event(MISSING_EVENT).data(id.to_string()),
        })
    });
    // nginx would otherwise hold the events back until its buffer is full.
    let unbuffered = [("x-accel-buffering", "no")];
    (unbuffered, Sse::new(events).keep_alive(KeepAlive::new().interval(HEARTBEAT))).into_response()
}
