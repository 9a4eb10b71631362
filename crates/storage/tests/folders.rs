//! Storage within one process.

use std::fs::{self, File};
use std::io::ErrorKind;
use std::thread;
use std::time::{Duration, SystemTime};

use masmorra_scene::Storage;
use masmorra_storage::Folders;
use tempfile::TempDir;

fn fresh() -> (TempDir, Folders) {
    let root = tempfile::tempdir().unwrap();
    let storage = Folders::at(root.path());
    (root, storage)
}

#[test]
fn nothing_is_created_before_a_write() {
    let (root, _) = fresh();
    let mut storage = Folders::at(&root.path().join("new"));
    assert_eq!(storage.read("settings.txt").unwrap(), None);
    assert!(storage.list("games").is_empty());
    assert_eq!(storage.rename("a", "maps/b").unwrap_err().kind(), ErrorKind::NotFound);
    storage.remove("a");
    storage.flush().unwrap();
    assert!(!root.path().join("new").exists());
}

#[test]
fn every_method_sees_the_writes_before_it() {
    let (root, mut storage) = fresh();
    for round in 0..300 {
        let name = format!("games/{}", round % 3);
        storage.write(&name, &round.to_string()).unwrap();
        assert_eq!(storage.read(&name).unwrap(), Some(round.to_string()));
        assert_eq!(storage.list("games").len(), 3.min(round + 1));
    }
    storage.rename("games/2", "best/é 2").unwrap();
    storage.write("games/1", "doomed").unwrap();
    storage.remove("games/1");
    storage.write("games/0", "last").unwrap();
    drop(storage);

    let mut storage = Folders::at(root.path());
    assert_eq!(storage.list("games"), ["0"]);
    assert_eq!(storage.read("best/é 2").unwrap().unwrap(), "299");
    assert_eq!(fs::read_to_string(storage.place("games/0")).unwrap(), "last");
}

#[test]
fn rename_never_overwrites() {
    let (_root, mut storage) = fresh();
    storage.write("a", "1").unwrap();
    storage.write("b", "2").unwrap();
    for taken in ["a", "b"] {
        assert_eq!(storage.rename("a", taken).unwrap_err().kind(), ErrorKind::AlreadyExists);
    }
    assert_eq!(["a", "b"].map(|name| storage.read(name).unwrap().unwrap()), ["1", "2"]);
}

#[test]
fn names_cannot_leave_the_folder() {
    let (root, _) = fresh();
    let outside = root.path().join("outside");
    fs::write(&outside, "safe").unwrap();
    let mut storage = Folders::at(&root.path().join("inside"));
    storage.write("maps/a", "").unwrap();
    for name in ["", "..", "../outside", "maps/../../outside", "maps/", "a\0", outside.to_str().unwrap()] {
        let errors =
            [storage.write(name, "").err(), storage.read(name).err(), storage.rename("maps/a", name).err()];
        assert!(errors.into_iter().all(|error| error.unwrap().kind() == ErrorKind::InvalidInput), "{name}");
        assert!(storage.list(name).is_empty());
        storage.remove(name);
    }
    assert_eq!(fs::read_to_string(outside).unwrap(), "safe");
    assert!(!storage.place("maps/\x1b[2J").contains('\x1b'));
}

#[test]
fn texts_are_decoded_and_limited() {
    let (root, mut storage) = fresh();
    fs::write(root.path().join("wide"), b"\xff\xfeo\0k\0").unwrap();
    assert_eq!(storage.read("wide").unwrap().unwrap(), "ok");

    let largest = "x".repeat(4 << 20);
    storage.write("big", &largest).unwrap();
    assert_eq!(storage.write("big", &format!("{largest}x")).unwrap_err().kind(), ErrorKind::FileTooLarge);
    storage.flush().unwrap();
    assert!(storage.read("big").unwrap().unwrap() == largest);
    fs::write(root.path().join("big"), largest + "x").unwrap();
    assert_eq!(storage.read("big").unwrap_err().kind(), ErrorKind::FileTooLarge);
}

#[test]
fn a_failure_is_reported_once_by_a_later_write_which_still_happens() {
    let (root, mut storage) = fresh();
    fs::write(root.path().join("games"), "not a folder").unwrap();
    storage.write("games/1", "lost").unwrap();
    storage.remove("nothing");
    assert!(storage.write("settings.txt", "kept").is_err());
    storage.flush().unwrap();
    assert_eq!(storage.read("settings.txt").unwrap().unwrap(), "kept");
}

#[test]
fn drafts_are_never_listed_and_only_old_ones_are_removed() {
    let (root, mut storage) = fresh();
    let games = root.path().join("games");
    fs::create_dir_all(games.join("folder")).unwrap();
    let names = [".masmorra-old.draft", ".masmorra-new.draft", "old.draft"];
    for (name, hours) in names.into_iter().zip([2, 0, 2]) {
        let time = SystemTime::now() - Duration::from_secs(hours * 3600);
        File::create(games.join(name)).unwrap().set_modified(time).unwrap();
    }
    assert_eq!(storage.list("games"), ["old.draft"]);
    storage.write("games/1", "").unwrap();
    storage.flush().unwrap();
    assert_eq!(names.map(|name| games.join(name).exists()), [false, true, true]);
}

#[test]
fn two_writers_never_mix_their_texts() {
    let (root, _) = fresh();
    let texts = ["a".repeat(200_000), "b".repeat(100_000)];
    thread::scope(|scope| {
        for text in &texts {
            scope.spawn(|| {
                for _ in 0..20 {
                    let mut storage = Folders::at(root.path());
                    storage.write("games/1", text).unwrap();
                    storage.flush().unwrap();
                    assert!(texts.contains(&storage.read("games/1").unwrap().unwrap()));
                }
            });
        }
    });
    assert_eq!(fs::read_dir(root.path().join("games")).unwrap().count(), 1);
}

#[cfg(unix)]
#[test]
fn a_link_stays_a_link_even_before_its_file_exists() {
    let (root, mut storage) = fresh();
    let link = root.path().join("settings.txt");
    std::os::unix::fs::symlink("real", &link).unwrap();
    for text in ["first", "second"] {
        storage.write("settings.txt", text).unwrap();
        storage.flush().unwrap();
        assert!(link.is_symlink());
        assert_eq!(fs::read_to_string(root.path().join("real")).unwrap(), text);
    }
}

#[cfg(unix)]
#[test]
fn pipes_and_circular_links_are_refused_without_hanging() {
    let (root, mut storage) = fresh();
    assert!(std::process::Command::new("mkfifo").arg(root.path().join("pipe")).status().unwrap().success());
    std::os::unix::fs::symlink("circle", root.path().join("circle")).unwrap();
    for name in ["pipe", "circle"] {
        assert!(storage.read(name).is_err());
        storage.write(name, "text").unwrap();
        assert!(storage.flush().is_err());
    }
}
