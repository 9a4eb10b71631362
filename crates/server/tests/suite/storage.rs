//! What was answered is kept.

use std::fs;
use std::path::Path;

use rusqlite::Connection;
use serde_json::json;

use crate::harness::{Match, Running, command, fresh};

fn database(data: &Path) -> Connection {
    Connection::open(data.join("games.sqlite")).unwrap()
}

#[test]
fn a_game_outlasts_a_kill_after_each_action() {
    let (mut server, data) = fresh(&[]);
    let game = server.new_match();
    for _ in 0..12 {
        let answered = game.step(&server).ok();
        drop(server);
        server = Running::start(command(data.path(), &[]));
        assert_eq!(server.state(&game.id), answered);
    }
}

#[test]
fn no_token_is_in_a_state_a_log_or_a_file() {
    let data = tempfile::tempdir().unwrap();
    let mut logged = command(data.path(), &[]);
    logged.stderr(fs::File::create(data.path().join("log")).unwrap());
    let server = Running::start(logged);
    let game = server.new_match();
    let mut all = game.play(&server, 3).to_string();
    for entry in fs::read_dir(data.path()).unwrap() {
        // Windows locks a part of SQLite's shared memory.
        all += &String::from_utf8_lossy(&fs::read(entry.unwrap().path()).unwrap_or_default());
    }
    assert!(all.contains("token_hash") && !all.contains(&game.a) && !all.contains(&game.b));
}

/// A limit on the size of files stands in for the disk.
#[cfg(unix)]
#[test]
fn a_full_disk_gives_an_error_and_loses_nothing() {
    let data = tempfile::tempdir().unwrap();
    let mut limited = std::process::Command::new("sh");
    limited.args([
        "-c",
        r#"trap '' XFSZ; ulimit -f 300; exec "$@" 2>/dev/null"#,
        "sh",
        crate::harness::PROGRAM,
    ]);
    limited.args(command(data.path(), &[]).get_args());
    let server = Running::start(limited);
    let game = server.new_match();
    let mut kept = server.state(&game.id);
    let refused = loop {
        match game.step(&server) {
            answer if answer.status == 200 => kept = answer.ok(),
            answer => break answer,
        }
    };
    refused.is_refused(503, "try again");
    assert_eq!(server.state(&game.id), kept);

    drop(server);
    let server = Running::start(command(data.path(), &[]));
    assert_eq!(server.state(&game.id), kept);
    game.step(&server).ok();
}

#[test]
fn a_game_is_deleted_after_thirty_idle_days() {
    let (server, data) = fresh(&[]);
    let games = [server.new_match(), server.new_match()];
    drop(server);
    for (game, days) in games.iter().zip([29, 31]) {
        let age = format!("UPDATE games SET changed_at = changed_at - {days} * 86400 WHERE id = ?");
        database(data.path()).execute(&age, [&game.id]).unwrap();
    }
    let server = Running::start(command(data.path(), &[]));
    let statuses = games.map(|game| server.call(&format!("GET /api/games/{}", game.id), "", b"").status);
    assert_eq!(statuses, [200, 404]);
}

#[test]
fn a_database_of_version_1_opens_and_its_games_go_on() {
    let data = tempfile::tempdir().unwrap();
    database(data.path()).execute_batch(include_str!("../fixtures/games-v1.sql")).unwrap();
    let server = Running::start(command(data.path(), &[]));
    let first = server.state("455c354299740260fb31");
    assert_eq!((&first["result"], &first["resigned"]), (&json!("b"), &json!("a")));

    let rematch =
        Match { id: crate::harness::text(&first["rematch"]), a: "b2".repeat(16), b: "a1".repeat(16) };
    let state = rematch.take_back(&server, &rematch.b, "accept").ok();
    assert_eq!(state["names"], json!({ "a": "João", "b": "Inês" }));
    assert_eq!(rematch.play(&server, 40)["result"], "a");
}

#[test]
fn a_newer_or_foreign_database_is_left_alone() {
    let data = tempfile::tempdir().unwrap();
    let file = data.path().join("games.sqlite");
    let is_refused_with = |words: &str| {
        let before = fs::read(&file).unwrap();
        let ran = command(data.path(), &[]).output().unwrap();
        assert!(String::from_utf8(ran.stderr).unwrap().contains(words));
        assert_eq!((ran.status.code(), fs::read(&file).unwrap()), (Some(2), before));
    };
    database(data.path()).pragma_update(None, "user_version", 2).unwrap();
    is_refused_with("needs a newer");
    fs::write(&file, "These are someone's notes. ".repeat(20)).unwrap();
    is_refused_with("not a database");
}
