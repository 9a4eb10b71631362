//! What was answered is kept.

use std::fs;
use std::path::Path;
use std::thread::sleep;
use std::time::Duration;

use masmorra_server::{Options, Server};
use rusqlite::Connection;
use serde_json::json;

use crate::harness::{Answer, Match, Running, bearer, command, fresh};

fn database(data: &Path) -> Connection {
    Connection::open(data.join("games.sqlite")).unwrap()
}

fn number(database: &Connection, query: &str) -> i64 {
    database.query_row(query, [], |row| row.get(0)).unwrap()
}

fn start_with_log(data: &Path) -> Running {
    let mut logged = command(data, &[]);
    logged.stderr(fs::File::create(data.join("log")).unwrap());
    Running::start(logged)
}

fn read_log(data: &Path) -> String {
    fs::read_to_string(data.join("log")).unwrap()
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
    let server = start_with_log(data.path());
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

#[cfg(unix)]
#[test]
fn after_a_stop_the_one_file_holds_every_game_even_if_another_program_has_it_open() {
    for signal in ["INT", "TERM"] {
        let (server, data) = fresh(&[]);
        let other = database(data.path());
        assert_eq!(number(&other, "SELECT count(*) FROM games"), 0);
        let game = server.new_match();
        let state = game.play(&server, 5);
        let mut stream = server.watch(&game.id, "");
        stream.next();
        assert_eq!(server.stop(signal), Some(0));

        let copy = tempfile::tempdir().unwrap();
        fs::copy(data.path().join("games.sqlite"), copy.path().join("games.sqlite")).unwrap();
        assert_eq!(Running::start(command(copy.path(), &[])).state(&game.id), state);
    }
}

#[cfg(unix)]
#[test]
fn a_stop_says_so_if_a_reader_keeps_the_last_changes_out_of_the_file() {
    let data = tempfile::tempdir().unwrap();
    let server = start_with_log(data.path());
    let other = database(data.path());
    other.execute_batch("BEGIN").unwrap();
    number(&other, "SELECT count(*) FROM games");
    server.new_match();
    assert_eq!(server.stop("TERM"), Some(2));
    assert!(read_log(data.path()).contains("keep games.sqlite-wal"));
}

#[test]
fn a_second_server_on_the_folder_is_refused() {
    let (server, data) = fresh(&[]);
    let second = command(data.path(), &[]).output().unwrap();
    assert_eq!((second.status.code(), second.stdout.len()), (Some(2), 0));
    assert!(String::from_utf8(second.stderr).unwrap().contains("another masmorra-server"));
    server.new_match();
}

#[test]
fn a_server_that_is_dropped_has_left_its_folder() {
    let data = tempfile::tempdir().unwrap();
    for _ in 0..10 {
        Server::start(&Options::with_data(data.path())).unwrap();
        assert!(!data.path().join("games.sqlite-wal").exists());
    }
}

#[test]
fn an_action_waits_out_a_lock_while_reading_goes_on() {
    let (server, data) = fresh(&[]);
    let game = server.new_match();
    let other = database(data.path());
    other.execute_batch("BEGIN IMMEDIATE").unwrap();
    let body = br#"{"index": 0, "action": "@d3"}"#;
    let waiting = server.send(&format!("POST /api/games/{}/actions", game.id), &bearer(&game.a), body);
    sleep(Duration::from_millis(300));
    assert_eq!(server.state(&game.id)["actions"], json!([]));
    other.execute_batch("ROLLBACK").unwrap();
    assert_eq!(Answer::read(waiting).ok()["actions"], json!(["@d3"]));
}

#[test]
fn a_lock_that_stays_gives_an_error_and_uses_up_no_game() {
    let (server, data) = fresh(&["--games-per-hour", "1"]);
    let other = database(data.path());
    other.execute_batch("BEGIN IMMEDIATE").unwrap();
    server.post("", "", json!({})).is_refused(503, "try again");
    other.execute_batch("ROLLBACK").unwrap();
    server.post("", "", json!({})).ok();
}

#[test]
fn a_game_is_deleted_and_logged_after_thirty_idle_days_of_uptime() {
    let (mut server, data) = fresh(&[]);
    let [idle, played] = [server.new_match(), server.new_match()];
    for days in [29, 31] {
        drop(server);
        database(data.path()).execute("UPDATE uptime SET seconds = ? * 86400", [days]).unwrap();
        server = start_with_log(data.path());
        if days == 29 {
            played.step(&server).ok();
            server.state(&idle.id);
        }
    }
    let line = format!("deleted game {}, which had no change in 30 days of uptime\n", idle.id);
    assert!((0..600).any(|_| {
        sleep(Duration::from_millis(50));
        read_log(data.path()).contains(&line)
    }));
    let statuses =
        [idle, played].map(|game| server.call(&format!("GET /api/games/{}", game.id), "", b"").status);
    assert_eq!(statuses, [404, 200]);
}

#[test]
fn the_uptime_adds_up_over_runs() {
    let data = tempfile::tempdir().unwrap();
    for run in 1..=2 {
        let server = Server::start(&Options::with_data(data.path())).unwrap();
        sleep(Duration::from_secs(1));
        drop(server);
        assert!((run..1000).contains(&number(&database(data.path()), "SELECT seconds FROM uptime")));
    }
}

#[test]
fn a_damaged_row_is_logged_and_harms_no_other_game() {
    let data = tempfile::tempdir().unwrap();
    let server = start_with_log(data.path());
    let [damaged, whole] = [server.new_match(), server.new_match()];
    damaged.play(&server, 2);
    database(data.path()).execute_batch("UPDATE games SET game = replace(game, '@a4', '@d3')").unwrap();
    server.call(&format!("GET /api/games/{}", damaged.id), "", b"").is_refused(503, "cannot read");
    assert!(read_log(data.path()).contains(&format!("game {} is damaged", damaged.id)));
    let mut events = server.follow(&format!("{},{}", damaged.id, whole.id), "");
    assert_eq!([events.next(), events.next()], [json!({ "missing": damaged.id }), server.state(&whole.id)]);
}

#[test]
fn a_database_of_each_version_opens_however_old_and_its_games_go_on() {
    for dump in [include_str!("../fixtures/games-v1.sql"), include_str!("../fixtures/games-v2.sql")] {
        check_fixture(dump);
    }
}

fn check_fixture(dump: &str) {
    let data = tempfile::tempdir().unwrap();
    database(data.path()).execute_batch(dump).unwrap();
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
    database(data.path()).pragma_update(None, "user_version", 3).unwrap();
    is_refused_with("needs a newer");
    fs::write(&file, "These are someone's notes. ".repeat(20)).unwrap();
    is_refused_with("not a database");
}
