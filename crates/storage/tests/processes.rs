//! Storage in child processes, which are killed, limited, or given another environment.

#![cfg(unix)]

use std::io::{BufRead, BufReader, ErrorKind};
use std::path::Path;
use std::process::{Command, Stdio};
use std::time::Duration;
use std::{env, fs, thread};

use masmorra_scene::Storage;
use masmorra_storage::Folders;

const GAME: &str = "games/000001-ghosts.record";

fn long(letter: &str) -> String {
    letter.repeat(1 << 20)
}

/// Not a test: what the children do.
#[test]
fn child() {
    let Ok(role) = env::var("MASMORRA_TEST_ROLE") else { return };
    let mut storage = Folders::usual().unwrap();
    match role.as_str() {
        "scribble" => {
            for letter in ["a", "b"].repeat(1000) {
                storage.write(GAME, &long(letter)).unwrap();
                eprintln!("writing");
                storage.flush().unwrap();
            }
        }
        "overflow" => {
            storage.write(GAME, &long("b")).unwrap();
            assert_eq!(storage.flush().unwrap_err().kind(), ErrorKind::FileTooLarge);
        }
        _ => ["settings.txt", GAME].into_iter().for_each(|name| storage.write(name, "text").unwrap()),
    }
}

/// The child, after some shell commands.
fn command(role: &str, root: &Path, prelude: &str) -> Command {
    let mut command = Command::new("/bin/sh");
    command.arg("-c").arg(format!("{prelude}\nexec \"$0\" --exact child --nocapture"));
    command.arg(env::current_exe().unwrap()).stdout(Stdio::null()).env_clear();
    command.env("MASMORRA_TEST_ROLE", role).env("MASMORRA_HOME", root).env("HOME", root);
    command
}

fn with_a_game() -> (tempfile::TempDir, Folders) {
    let root = tempfile::tempdir().unwrap();
    let mut storage = Folders::at(root.path());
    storage.write(GAME, &long("a")).unwrap();
    storage.flush().unwrap();
    (root, storage)
}

#[test]
fn a_kill_leaves_the_old_text_or_the_new() {
    let (root, mut storage) = with_a_game();
    for round in 0..40 {
        let mut child = command("scribble", root.path(), "").stderr(Stdio::piped()).spawn().unwrap();
        let mut progress = BufReader::new(child.stderr.take().unwrap()).lines();
        assert_eq!(progress.nth(round % 2).unwrap().unwrap(), "writing");
        thread::sleep(Duration::from_micros(100 * round as u64));
        child.kill().unwrap();
        child.wait().unwrap();
        assert!([long("a"), long("b")].contains(&storage.read(GAME).unwrap().unwrap()));
        assert_eq!(storage.list("games").len(), 1);
    }
}

#[test]
fn a_write_that_does_not_fit_is_reported_and_keeps_the_earlier_file() {
    let (root, mut storage) = with_a_game();
    let child = command("overflow", root.path(), "trap '' XFSZ; ulimit -f 8").output().unwrap();
    assert!(child.status.success(), "{child:?}");
    assert!(storage.read(GAME).unwrap() == Some(long("a")));
    assert_eq!(fs::read_dir(root.path().join("games")).unwrap().count(), 1);
}

#[cfg(target_os = "linux")]
#[test]
fn an_empty_variable_means_the_usual_folders() {
    let home = tempfile::tempdir().unwrap();
    assert!(command("save", home.path(), "MASMORRA_HOME=").status().unwrap().success());
    assert!(home.path().join(".config/masmorra/settings.txt").is_file());
    assert!(home.path().join(".local/share/masmorra").join(GAME).is_file());
}
