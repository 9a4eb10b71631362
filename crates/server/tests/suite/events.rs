//! One stream for several games.

use serde_json::json;

use crate::harness::{fresh, text};

#[test]
fn one_stream_has_each_games_state_now_and_after_each_change() {
    let (server, _data) = fresh(&[]);
    let [first, second, other] = [(); 3].map(|()| server.new_match());
    let mut events = server.follow(&format!("{},{}%2C{}", first.id, second.id, first.id), "");
    let now = [events.next(), events.next()];
    assert!(now.contains(&server.state(&first.id)) && now.contains(&server.state(&second.id)));
    for game in [&second, &first, &first, &second] {
        other.step(&server).ok();
        let answer = game.step(&server).ok();
        assert_eq!(events.next(), answer);
    }
}

#[test]
fn a_game_is_missing_if_it_never_was_or_once_it_is_withdrawn() {
    let (server, _data) = fresh(&[]);
    let made = server.post("", "", json!({})).ok();
    let id = text(&made["id"]);
    let unknown = "ab".repeat(10);
    let mut events = server.follow(&format!("{id},{unknown}"), "");
    assert_eq!(events.next(), json!({ "missing": unknown }));
    assert_eq!(events.next()["id"], id);
    let mut own_stream = server.watch(&id, "");
    own_stream.next();

    server.post(&format!("/{id}/withdraw"), &text(&made["token"]), json!({})).ok();
    assert_eq!(events.next(), json!({ "missing": id }));
    assert!(!own_stream.rest().contains("data"));
}

#[test]
fn each_token_of_a_stream_shows_its_seat_as_connected() {
    let (server, _data) = fresh(&[]);
    let games = [(); 3].map(|()| server.new_match());
    let ids = games.each_ref().map(|game| game.id.as_str()).join(",");
    let mut events = server.follow(&ids, &format!("{},nonsense,{}", games[1].b, games[0].a));
    assert_eq!(events.status(), 200);
    let connected = games.each_ref().map(|game| server.state(&game.id)["connected"].clone());
    let expected = [(true, false), (false, true), (false, false)].map(|(a, b)| json!({ "a": a, "b": b }));
    assert_eq!(connected, expected);
}

#[test]
fn a_list_has_one_to_a_hundred_ids() {
    let (server, _data) = fresh(&[]);
    let list = |count| (0..count).map(|n| format!("{n:020}")).collect::<Vec<_>>().join(",");
    assert_eq!(server.follow(&list(100), "").status(), 200);
    server.call(&format!("GET /api/events?games={}", list(101)), "", b"").is_refused(413, "100 games");
    for query in ["", "?games=", "?games=nothing", "?games=%ff", "?game=00000000000000000000"] {
        server.call(&format!("GET /api/events{query}"), "", b"").is_refused(422, "?games=");
    }
}
