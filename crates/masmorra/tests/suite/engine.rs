//! `ghosts engine`, `bench`, `match` and `analyse`. Only the bench signature depends on the network's weights.

use std::io::{BufRead, BufReader, Write};
use std::process::Stdio;

use serde_json::json;

use crate::programs::{Folder, MASMORRA};

/// A wins at once by `e1d1`.
const WIN_IN_ONE: &str = "..#.R/...../....#/...../..#.y 100 RRBBYYrrrbbbyy BY A -";

fn engine_output(input: impl AsRef<[u8]>) -> String {
    let folder = Folder::new().with("in", input);
    let input = std::fs::File::open(folder.path("in")).unwrap();
    let output = folder.command(MASMORRA, "ghosts engine").stdin(input).output().unwrap();
    assert!(output.status.success(), "{output:?}");
    String::from_utf8(output.stdout).unwrap()
}

#[test]
fn every_limit_is_answered_after_the_end_of_input() {
    let out = engine_output(format!(
        "ugi\nsetoption name Hash value 1\nsetoption name Threads value 2\nisready\ngo depth 3\ngo nodes 500\n\
         go movetime 5\ngo p1time 100 p2time -3 p1inc 1 p2inc 1\nposition fen {WIN_IN_ONE}\ngo infinite\n"
    ));
    assert!(out.contains("ugiok\nreadyok\n") && out.contains("info depth 3 score cp "), "{out}");
    assert_eq!(out.matches("bestmove @").count(), 4, "{out}");
    assert!(out.contains("score mate 1 ") && out.ends_with("bestmove e1d1\n"), "{out}");
}

#[test]
fn a_finished_game_is_still_answered() {
    let out = engine_output(format!(
        "position fen {WIN_IN_ONE} moves E1D1\nquery gameover\nquery result\ngo depth 2\n"
    ));
    assert_eq!(out, "response true\nresponse p1win\ninfo string the game is over\nbestmove none\n");
}

#[test]
fn a_bad_line_changes_nothing() {
    let long = "x".repeat(200_000);
    let bad = [
        &b"\xff\xfe"[..],
        long.as_bytes(),
        b"dance\x1b[2J",
        b"position startpos moves @a1 @b1 @b1 @d1",
        b"position fen 1 2",
        b"position",
        b"go depth",
        b"go movetime -1",
        b"go p1time 5",
        b"query why",
        b"setoption name Hash value 4097",
        b"setoption name Level value 0",
        b"setoption name Variant value x",
    ];
    let out =
        engine_output([&b"position startpos moves @a1\n"[..], &bad.join(&b'\n'), b"\nquery p1turn"].concat());
    assert_eq!(out.matches("info string error: ").count(), bad.len(), "{out}");
    assert!(out.ends_with("response false\n") && !out.contains('\x1b'), "{out}");
}

#[test]
fn a_go_with_an_unknown_word_is_answered() {
    let out = engine_output("go p1time 90 p2time 90 movestogo 30\ngo ponder depth 2\ngo mate 3\nstop");
    assert_eq!(out.matches("bestmove @").count(), 3, "{out}");
    assert!(out.contains("info string `ponder` is no limit") && !out.contains("error"), "{out}");
}

#[test]
fn a_counted_search_waits_for_the_empty_table() {
    let out = engine_output("setoption name Hash value 64\ngo nodes 9000\nuginewgame\ngo nodes 9000");
    let untimed: Vec<_> = out.lines().filter_map(|line| line.split(" nps ").next()).collect();
    let (first, second) = untimed.split_at(untimed.len() / 2);
    assert_eq!(first, second);
}

#[test]
fn an_opening_takes_a_referees_actions_after_it() {
    let folder = Folder::new();
    assert_eq!(folder.masmorra("ghosts openings --count 2 --opening 3 --seed 1 --out book").status, 0);
    assert_eq!(folder.masmorra("ghosts match 1 1 --games 4 --opening 3 --seed 1 --out games").status, 0);
    let record = folder.read("games/game-3.txt");
    let opening: Vec<_> = record.split("actions").last().unwrap().split_whitespace().take(3).collect();
    let reached = folder.json(&format!("ghosts run --actions '{}'", opening.join(" ")));
    assert_eq!(folder.read("book").lines().nth(1), reached["position"].as_str());

    for opening in ["startpos moves @a1", "fen startpos moves @a1"] {
        let out = engine_output(format!("position {opening} moves @b1 @d1\nquery p1turn"));
        assert_eq!(out, "response true\n");
    }
}

#[test]
fn an_infinite_search_answers_only_after_stop() {
    let folder = Folder::new();
    let mut command = folder.command(MASMORRA, "ghosts engine");
    let mut engine = command.stdin(Stdio::piped()).stdout(Stdio::piped()).spawn().unwrap();
    let (mut input, output) = (engine.stdin.take().unwrap(), engine.stdout.take().unwrap());
    let mut lines = BufReader::new(output).lines().map(Result::unwrap);
    let mut ask = |request: &str, reply: &str| {
        writeln!(input, "{request}").unwrap();
        let line = lines.find(|line| line.starts_with(reply) || line.starts_with("bestmove")).unwrap();
        assert!(line.starts_with(reply), "{request}: {line}");
    };
    for position in [&format!("fen {WIN_IN_ONE}"), "startpos"] {
        ask(&format!("position {position}\ngo infinite"), "info depth");
        ask("isready", "readyok");
        ask("stop", "bestmove");
    }
    ask("go depth 60\nquit", "bestmove");
    assert!(engine.wait().unwrap().success());
}

/// A change that is meant to alter the search or the network updates this number. No other may.
#[test]
fn the_bench_signature_is_pinned() {
    let result = Folder::new().json("ghosts bench");
    assert_eq!([&result["positions"], &result["depth"], &result["nodes"]], [12, 16, 279_649]);
}

#[test]
fn a_seed_repeats_a_match_on_any_threads_and_its_figures_follow_from_its_pairs() {
    let folder = Folder::new();
    let play = |threads| {
        folder.json(&format!(
            "ghosts match 2 1 --quick --nodes 99 --games 19 --seed 1 --out games --threads {threads}"
        ))
    };
    let result = play(1);
    assert_eq!((&result, &result["games"]), (&play(3), &json!(20)));
    let pairs = || (0..5).map(|sum| (sum as f64 / 4.0, result["pairs"][sum].as_f64().unwrap()));
    let mean = pairs().map(|(score, count)| score * count).sum::<f64>() / 10.0;
    let squares = pairs().map(|(score, count)| (score - mean).powi(2) * count).sum::<f64>();
    let margin = 1.96 * (squares + 0.125).sqrt() / 10.0;
    for (key, score) in [("elo", mean), ("elo_low", mean - margin), ("elo_high", mean + margin)] {
        match result[key].as_f64() {
            Some(elo) => assert!((1.0 / (1.0 + 10f64.powf(-elo / 400.0)) - score).abs() < 1e-9, "{result}"),
            None => assert!(score <= 0.0 || score >= 1.0, "{result}"),
        }
    }
    assert!(folder.read("games/game-02.txt").contains("note a level 1\nnote b level 2\n"));
    assert_eq!(folder.masmorra("replay games/game-20.txt").status, 0);
}

#[cfg(unix)]
#[test]
fn a_program_plays_as_the_level_does() {
    let play = |side: &str| {
        Folder::new().json(&format!("ghosts match '{side}' 5 --quick --nodes 99 --games 2 --seed 1"))
    };
    let result = play(&format!("\"{MASMORRA}\" ghosts engine"));
    assert_eq!((&result["forfeits"], &result["pairs"]), (&json!([0, 0]), &json!([0, 0, 1, 0, 0])));
}

#[cfg(unix)]
fn with_engine(on_go: &str) -> Folder {
    let script = format!(
        "while read word rest; do case $word in ugi) echo ugiok;; isready) echo readyok;; go) {on_go};; esac; done"
    );
    Folder::new().with("engine.sh", script)
}

#[cfg(unix)]
#[test]
fn a_misbehaving_engine_loses_and_is_restarted() {
    for (on_go, cause, timeout) in [
        ("exit 3", "ended with status 3", 30),
        ("echo bestmove pass", "not allowed", 30),
        ("echo bestmove what", "no action", 30),
        ("sleep 60", "stalled", 1),
        ("kill -ABRT $$", "crashed with SIGABRT", 30),
        // Its helper keeps the pipes open.
        ("sleep 60 & kill -ABRT $$", "crashed with SIGABRT", 2),
    ] {
        let ran = with_engine(on_go)
            .masmorra(&format!("ghosts match 'sh engine.sh' 1 --games 2 --seed 1 --timeout {timeout}"));
        assert_eq!((ran.status, ran.err.matches(cause).count()), (0, 2), "{ran:?}");
        assert!(ran.out.contains("+0 =0 -2"), "{ran:?}");
    }
    for wrong in ["./absent 1", "6 1", "1 2 --sprt 5 0"] {
        assert_eq!(Folder::new().masmorra(&format!("ghosts match {wrong}")).status, 2, "{wrong}");
    }
}

#[cfg(unix)]
#[test]
fn an_sprt_ends_at_its_bound() {
    // After n pairs won the ratio is 0.0285 n², and after n lost -0.0290 n²: either is past 2.94 at 11.
    for (sides, accepted, llr) in [("1 false", "H1", 3.457), ("false 1", "H0", -3.507)] {
        let result = Folder::new().json(&format!("ghosts match {sides} --sprt 0 5 --seed 1"));
        assert_eq!((&result["games"], &result["sprt"]["accepted"]), (&json!(22), &json!(accepted)));
        assert!((result["sprt"]["llr"].as_f64().unwrap() - llr).abs() < 0.01, "{result}");
    }
}

#[cfg(unix)]
#[test]
fn ctrl_c_prints_the_result_and_leaves_no_process() {
    let folder = with_engine("echo $$ > pid; exec sleep 60");
    let mut command =
        folder.command(MASMORRA, "ghosts match 'exec sh engine.sh' 1 --threads 1 --seed 1 --timeout 50");
    let running = command.stdout(Stdio::piped()).spawn().unwrap();
    let pid = crate::programs::eventually(|| {
        folder.read("pid").trim().parse::<u32>().map_err(|error| error.to_string())
    });
    assert_eq!(folder.run("sh", &format!("-c 'kill -INT {}'", running.id())).status, 0);
    assert!(String::from_utf8(running.wait_with_output().unwrap().stdout).unwrap().contains("0 games"));
    assert_ne!(folder.run("sh", &format!("-c 'kill -0 {pid}'")).status, 0);
}

#[test]
fn a_name_stays_text_in_a_plot() {
    let record = crate::programs::fixture("ghosts-v1.record");
    let folder = Folder::new().with("game.txt", record.replace("Inês", "<b>&\u{ffff}"));
    let ran = folder.masmorra("ghosts analyse game.txt --nodes 1 --svg game.svg");
    assert_eq!(ran.status, 0, "{ran:?}");
    let plot = folder.read("game.svg");
    assert!(plot.contains(r"A (&lt;b&gt;&amp;\u{ffff})") && !plot.contains("<b>"), "{plot}");
}

#[test]
fn a_position_gets_its_best_lines() {
    let result = Folder::new().json(&format!("ghosts analyse --position '{WIN_IN_ONE}' --lines 2 --depth 3"));
    assert_eq!(result["lines"].as_array().unwrap().len(), 2);
    assert_eq!(
        (&result["lines"][0]["actions"], &result["lines"][0]["forced"]),
        (&json!(["e1d1"]), &json!(1))
    );
}

#[test]
fn a_review_finds_the_missed_win() {
    // Each side is one step from winning, so A's other step loses.
    let position = "..#.R/...../....#/...../..#.y 101 RRBBYYrrbbyy BYrb A -";
    let folder = Folder::new();
    let ran = folder
        .masmorra(&format!("ghosts run --position '{position}' --actions 'e1e2 e5e4' --record game.txt"));
    assert_eq!(ran.status, 0, "{ran:?}");
    let ran = folder.masmorra("ghosts analyse game.txt --nodes 2000 --svg game.svg");
    assert!(ran.out.contains("1. A e1e2 is a blunder (0%); better was e1d1 (100%)"), "{ran:?}");
    let plot = folder.read("game.svg");
    assert_eq!(plot.matches("<circle").count(), 1);
    assert!(plot.contains("<title>1. A e1e2 is a blunder"), "{plot}");
    assert_eq!(folder.json("ghosts analyse game.txt --nodes 2000")["actions"][1]["verdict"], "sound");
    assert_eq!(folder.masmorra("ghosts analyse game.txt --svg game.txt").status, 2);
}

#[test]
fn a_review_is_whole_and_the_same_on_any_number_of_threads() {
    let folder = Folder::new().with("game.txt", crate::programs::fixture("ghosts-v1.record"));
    let review = |threads| folder.json(&format!("ghosts analyse game.txt --nodes 500 --threads {threads}"));
    assert_eq!(review(1)["actions"].as_array().unwrap().len(), 40);
    assert_eq!(review(1), review(3));
}

#[cfg(unix)]
#[test]
fn an_engines_errors_are_shown_without_their_escape_codes() {
    let folder =
        Folder::new().with("engine.sh", r"printf '\033]0;title\007\033[31mno weights\033[2J\n' >&2; exit 3");
    let ran = folder.masmorra("ghosts match 1 'sh engine.sh' --games 2");
    assert!(ran.err.contains("[second engine] no weights") && !ran.err.contains('\x1b'), "{ran:?}");
}
