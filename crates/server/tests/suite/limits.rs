//! What one client may take.

use std::io::Write;

use serde_json::json;

use crate::harness::{Answer, Match, Running, fresh, text};

fn make_from(server: &Running, forwarded_for: &str) -> Answer {
    server.call("POST /api/games", &format!("x-forwarded-for: {forwarded_for}\r\n"), b"{}")
}

#[test]
fn a_body_and_a_name_have_limits() {
    let (server, _data) = fresh(&[]);
    server.post("", "", json!({ "name": "é".repeat(80) })).ok();
    server.post("", "", json!({ "name": "é".repeat(81) })).is_refused(422, "80 characters");
    server.post("", "", json!({ "name": "e".repeat(4096) })).is_refused(413, "4096 bytes");

    // It does not wait for what is announced.
    let mut stream = server.connect();
    stream.write_all(b"POST /api/games HTTP/1.0\r\ncontent-length: 999999999\r\n\r\n").unwrap();
    Answer::read(stream).is_refused(413, "4096 bytes");
}

#[test]
fn a_forwarded_address_counts_only_behind_a_proxy_and_only_the_last() {
    let (server, _data) = fresh(&["--games-per-hour", "1"]);
    make_from(&server, "192.0.2.1").ok();
    make_from(&server, "192.0.2.2").is_refused(429, "in an hour");

    let (server, _data) = fresh(&["--games-per-hour", "1", "--behind-proxy"]);
    let with_ports =
        ["192.0.2.3:4711", "192.0.2.4:4711", "[2001:db8:1::1]:4711", "[2001:db8:2::1]", "é, 192.0.2.5"];
    for address in ["unknown", "192.0.2.1", "192.0.2.2", "2001:db8::1"].into_iter().chain(with_ports) {
        make_from(&server, address).ok();
    }
    for address in [
        "192.0.2.9, 192.0.2.1",
        "::ffff:192.0.2.2",
        "2001:db8::2",
        "192.0.2.3:80",
        "2001:db8:1::2",
        "[2001:db8:2::1]:80",
    ] {
        make_from(&server, address).is_refused(429, "in an hour");
    }
}

#[test]
fn a_withdrawn_invitation_does_not_count_wherever_it_is_withdrawn_from() {
    let (server, _data) = fresh(&["--games-per-hour", "1", "--behind-proxy"]);
    for _ in 0..3 {
        let made = make_from(&server, "192.0.2.1").ok();
        make_from(&server, "192.0.2.1").is_refused(429, "1 games in an hour");
        server.post(&format!("/{}/withdraw", text(&made["id"])), &text(&made["token"]), json!({})).ok();
    }
}

#[test]
fn rematches_have_a_limit_of_their_own() {
    let (server, _data) = fresh(&["--games-per-hour", "2"]);
    let rematch = |game: &Match| {
        game.post(&server, "resign", &game.a, json!({})).ok();
        game.post(&server, "rematch", &game.a, json!({})).ok();
        game.post(&server, "rematch", &game.b, json!({}))
    };
    let mut game = server.new_match();
    for _ in 0..40 {
        game.id = text(&rematch(&game).ok()["rematch"]);
    }
    rematch(&game).is_refused(429, "40 rematches in an hour");
    server.new_match();
}

#[test]
fn watchers_cannot_keep_a_player_out() {
    let (server, _data) = fresh(&[]);
    let game = server.new_match();
    let mut watchers = Vec::new();
    for _ in 0..100 {
        let mut watcher = server.watch(&game.id, "");
        assert_eq!(watcher.status(), 200);
        watchers.push(watcher);
    }
    assert_eq!(server.watch(&game.id, "").status(), 429);
    assert_eq!(server.watch(&game.id, &game.a).status(), 200);
    assert_eq!(server.follow(&game.id, "").status(), 200);
}

#[test]
fn a_slow_body_is_cut_off_sooner_than_an_idle_connection_and_holds_up_nobody() {
    let (server, _data) = fresh(&[]);
    let mut idle = server.connect();
    let mut slow_body = server.connect();
    slow_body.write_all(b"POST /api/games HTTP/1.0\r\ncontent-length: 20\r\n\r\n{").unwrap();
    server.new_match().play(&server, 2);
    Answer::read(slow_body).is_refused(408, "in time");
    idle.write_all(b"GET /server.json HTTP/1.0\r\n\r\n").unwrap();
    Answer::read(idle).ok();
}
