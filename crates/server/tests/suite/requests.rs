//! Who may do what, and when.

use std::io::Write;

use masmorra_core::Rng;
use masmorra_online::{RefusalCode, Refused};
use serde_json::{Value, json};

use crate::harness::{Match, bearer, fresh, text};

#[test]
fn a_game_is_played_to_its_end_and_a_watcher_sees_each_action() {
    let (server, _data) = fresh(&[]);
    let game = server.new_match();
    let mut events = server.watch(&game.id, "");
    assert_eq!(events.next()["names"], json!({ "a": "Ana", "b": "Rui" }));
    for _ in 0..40 {
        let answer = game.step(&server).ok();
        assert_eq!(events.next(), answer);
    }
    let state = server.state(&game.id);
    assert_eq!(
        (&state["result"], &state["to_act"], &state["legal"]),
        (&json!("a"), &Value::Null, &json!([]))
    );
    game.post(&server, "actions", &game.b, json!({ "index": 40, "action": "pass" })).is_refused(409, "over");
    game.post(&server, "actions", &game.b, json!({ "index": 39, "action": "b4b5" })).ok();
}

#[test]
fn nobody_acts_for_another_and_a_refusal_changes_nothing() {
    let (server, _data) = fresh(&[]);
    let game = server.new_match();
    let other = server.new_match();
    let before = game.play(&server, 1);
    for (token, index, action, status, words) in [
        ("", 1, "@a4", 401, "token"),
        ("nonsense", 1, "@a4", 401, "token"),
        (&other.b, 1, "@a4", 401, "token"),
        (&game.a, 1, "@a4", 403, "other seat"),
        (&game.b, 0, "@d3", 409, "next index is 1"),
        (&game.b, 2, "@a4", 409, "next index is 1"),
        (&game.b, 1, "@d3", 422, "illegal"),
        (&game.b, 1, "dance", 422, "cannot be read"),
    ] {
        game.post(&server, "actions", token, json!({ "index": index, "action": action }))
            .is_refused(status, words);
    }
    for request in ["resign", "rematch", "take-back"] {
        game.post(&server, request, &other.a, json!({})).is_refused(401, "token");
    }
    game.post(&server, "join", "", json!({ "name": "Eva" })).is_refused(409, "taken");
    game.post(&server, "rematch", &game.a, json!({})).is_refused(409, "not over");
    assert_eq!(server.watch(&game.id, &other.a).status(), 401);
    server.call("GET /api/games/nothing", "", b"").is_refused(404, "no such game");
    server.call("GET /api/else", "", b"").is_refused(404, "no such request");
    server.call("GET /api/games", "", b"").is_refused(405, "method");
    assert_eq!(server.state(&game.id), before);
}

#[test]
fn a_game_waits_for_its_second_player() {
    let (server, _data) = fresh(&[]);
    let made = server.post("", "", json!({ "variant": "quick", "seat": "a" })).ok();
    let id = text(&made["id"]);
    let token = text(&made["token"]);
    assert_eq!(server.state(&id)["names"], json!({ "a": "", "b": null }));
    server
        .post(&format!("/{id}/actions"), &token, json!({ "index": 0, "action": "@d3" }))
        .is_refused(409, "begun");
    server.post(&format!("/{id}/resign"), &token, json!({})).is_refused(409, "begun");
}

#[test]
fn with_a_token_of_its_own_a_client_may_make_and_join_twice() {
    let (server, _data) = fresh(&["--games-per-hour", "1"]);
    let make = || server.post("", "", json!({ "name": "Ana", "token": "a1".repeat(16) })).ok();
    let made = make();
    assert_eq!(make(), made);
    let join =
        || server.post(&format!("/{}/join", text(&made["id"])), "", json!({ "token": "b2".repeat(16) })).ok();
    let joined = join();
    assert_eq!(join(), joined);
    assert_ne!(joined["seat"], made["seat"]);
}

#[test]
fn a_seat_is_connected_while_any_of_its_streams_is_open() {
    let (server, _data) = fresh(&[]);
    let game = server.new_match();
    let mut watcher = server.watch(&game.id, "");
    assert_eq!(watcher.next()["connected"], json!({ "a": false, "b": false }));
    let mut tabs = [server.watch(&game.id, &game.b), server.watch(&game.id, &game.b)];
    for tab in &mut tabs {
        assert_eq!(tab.next()["connected"]["b"], true);
    }
    assert_eq!(watcher.next()["connected"], json!({ "a": false, "b": true }));
    let [first, second] = tabs;
    drop(first);
    game.step(&server).ok();
    assert_eq!(watcher.next()["connected"]["b"], true);
    drop(second);
    assert_eq!(watcher.next()["connected"]["b"], false);
}

#[test]
fn taking_back_needs_the_other_seat_and_a_late_copy_cannot_undo_it() {
    let (server, _data) = fresh(&[]);
    let game = server.new_match();
    game.take_back(&server, &game.a, "ask").is_refused(409, "no action");
    game.play(&server, 2);
    game.take_back(&server, &game.b, "accept").is_refused(409, "has not asked");
    let asked = game.take_back(&server, &game.a, "ask").ok();
    game.take_back(&server, &game.a, "accept").is_refused(409, "has not asked");
    assert_eq!(game.take_back(&server, &game.b, "accept").ok()["actions"], json!([]));

    let late_answer = json!({ "step": "accept", "revision": asked["revision"] });
    game.post(&server, "take-back", &game.b, late_answer).is_refused(409, "revision");
    let late_action = json!({ "index": 0, "action": "@d3", "take_backs": 0 });
    game.post(&server, "actions", &game.a, late_action).is_refused(409, "taken back");

    game.play(&server, 1);
    game.take_back(&server, &game.a, "ask").ok();
    assert_eq!(
        game.take_back(&server, &game.b, "decline").ok()["take_back"],
        json!({ "by": "a", "declined": true })
    );
    game.take_back(&server, &game.a, "ask").is_refused(409, "already");
    assert_eq!(game.play(&server, 1)["take_back"], Value::Null);
}

#[test]
fn after_a_resignation_two_wishes_make_one_rematch_with_seats_swapped() {
    let (server, _data) = fresh(&[]);
    let game = server.new_match();
    for _ in 0..2 {
        assert_eq!(game.post(&server, "resign", &game.a, json!({})).ok()["result"], "b");
    }
    game.post(&server, "resign", &game.b, json!({})).is_refused(409, "over");
    let ask = |token| game.post(&server, "rematch", token, json!({})).ok()["rematch"].clone();
    assert_eq!([ask(&game.a), ask(&game.a)], [Value::Null, Value::Null]);
    let id = ask(&game.b);
    assert_eq!(ask(&game.a), id);

    let next = Match { id: text(&id), a: game.b.clone(), b: game.a.clone() };
    let state = next.play(&server, 3);
    assert_eq!(
        (&state["names"], &state["rematch_of"]),
        (&json!({ "a": "Rui", "b": "Ana" }), &json!(game.id))
    );
}

#[test]
fn a_body_reads_however_a_script_has_encoded_it_and_a_name_stays_text() {
    let (server, _data) = fresh(&[]);
    let name = "<b>'João\"</b>; DROP TABLE games";
    let body = json!({ "name": name, "seat": "b" }).to_string();
    let utf16: Vec<u8> = format!("\u{feff}{body}\r\n").encode_utf16().flat_map(u16::to_le_bytes).collect();
    for bytes in [body.as_bytes(), format!("\u{feff}{body}").as_bytes(), &utf16] {
        let made = server.call("POST /api/games", "content-type: text/plain\r\n", bytes).ok();
        assert_eq!(server.state(&text(&made["id"]))["names"]["b"], name);
    }
    server.post("", "", json!({ "name": "a\u{1b}[2J" })).is_refused(422, "control");
    server.call("POST /api/games", "", b"{\"name\": \"Jo\xe3o\"}").is_refused(422, "UTF-8");
}

#[test]
fn only_its_maker_withdraws_a_game_and_only_before_it_begins() {
    let (server, _data) = fresh(&[]);
    let made = server.post("", "", json!({})).ok();
    let path = |request| format!("/{}/{request}", text(&made["id"]));
    let begun = server.new_match();
    server.post(&path("withdraw"), &begun.a, json!({})).is_refused(401, "token");
    server.post(&path("withdraw"), &text(&made["token"]), json!({})).ok();
    server.post(&path("join"), "", json!({})).is_refused(404, "no such game");
    begun.post(&server, "withdraw", &begun.a, json!({})).is_refused(409, "has begun");
}

#[test]
fn a_late_body_that_is_not_needed_leaves_the_connection_open() {
    let (server, _data) = fresh(&[]);
    let game = server.new_match();
    let mut stream = server.connect();
    for request in ["withdraw", "resign", "rematch"] {
        let headers = format!("host: localhost\r\n{}content-length: 4", bearer(&game.a));
        write!(stream, "POST /api/games/{}/{request} HTTP/1.1\r\n{headers}\r\n\r\n", game.id).unwrap();
        std::thread::sleep(std::time::Duration::from_millis(100));
        write!(stream, "null").unwrap();
    }
    write!(stream, "GET /api/games/{} HTTP/1.1\r\nhost: localhost\r\nconnection: close\r\n\r\n", game.id)
        .unwrap();
    assert_eq!(std::io::read_to_string(stream).unwrap().matches("HTTP/1.1 ").count(), 4);
}

#[test]
fn damaged_bodies_are_refused_and_change_nothing() {
    let (server, _data) = fresh(&["--games-per-hour", "1000"]);
    let game = server.new_match();
    game.play(&server, 1);
    let samples = [
        (String::new(), r#"{"variant":"quick","name":"Ana","seat":"random"}"#),
        (format!("/{}/join", game.id), r#"{"name":"Eva","token":"00112233445566778899aabbccddeeff"}"#),
        (format!("/{}/actions", game.id), r#"{"index":1,"action":"@a4","take_backs":0}"#),
        (format!("/{}/take-back", game.id), r#"{"step":"decline","revision":18446744073709551615}"#),
    ];
    let mut rng = Rng::new(1);
    for _ in 0..300 {
        let (path, sample) = &samples[rng.index(samples.len())];
        let mut body = sample.as_bytes().to_vec();
        let at = rng.index(body.len());
        match rng.below(3) {
            0 => body.truncate(at),
            1 => body[at] = rng.bits() as u8,
            _ => body.insert(at, rng.pick(b"9-.[{\"\\\0").unwrap()),
        }
        let before = server.state(&game.id);
        let answer = server.call(&format!("POST /api/games{path}"), &bearer(&game.b), &body);
        if answer.status >= 300 {
            assert!([403, 409, 422].contains(&answer.status), "{}", answer.body);
            answer.is_refused(answer.status, "");
            assert_eq!(server.state(&game.id), before);
        }
    }
}

#[test]
fn a_refusal_has_a_code_and_a_client_reads_one_that_it_does_not_know() {
    let (server, _data) = fresh(&[]);
    let game = server.new_match();
    let taken = game.post(&server, "join", "", json!({})).body;
    assert_eq!(taken, r#"{"error":"both seats are taken","code":"seats_taken"}"#);
    for body in [r#"{"error":"no","code":"of_a_later_release"}"#, r#"{"error":"no"}"#] {
        assert_eq!(serde_json::from_str::<Refused>(body).unwrap().code, RefusalCode::Unknown);
    }
}
