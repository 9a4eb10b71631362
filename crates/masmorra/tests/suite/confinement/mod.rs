//! What a submission can and cannot do. Run as root, these try it as root and as an ordinary user.

pub(crate) mod host;

use std::fs::{self, Permissions};
use std::net::{TcpListener, UdpSocket};
use std::os::linux::net::SocketAddrExt;
use std::os::unix::fs::{MetadataExt, PermissionsExt};
use std::os::unix::net::{SocketAddr, UnixDatagram, UnixListener};
use std::path::PathBuf;
use std::process::Stdio;

use serde_json::{Value, json};

use self::host::{Host, are_we_root};
use crate::programs::{Folder, MASMORRA, Ran, Running, eventually, wait_until_empty};

const RUN: &str = "wumpus run --fixed --rules classic --timeout 60 --submission home/s";

/// A submission that runs these statements, and then climbs out.
fn doing(statements: &str) -> String {
    format!("import os, subprocess, threading, time\ndef act(view):\n    {statements}\n    return 'climb'\n")
}

fn prepared(host: Host, name: &str, text: &str) -> Folder {
    let folder = Folder::new().with(name, text);
    host.prepare(&folder);
    folder
}

/// The ways out that worked, and whether the quiet ones left their targets as they were.
fn intrude(host: Host, options: &str) -> (Vec<String>, bool) {
    let folder =
        Folder::new().with("home/s/intruder.py", include_str!("intruder.py")).with("home/secret", "secret");
    let unix = folder.path("stream");
    let _stream = UnixListener::bind(&unix).unwrap();
    let _abstract =
        UnixListener::bind_addr(&SocketAddr::from_abstract_name(unix.to_str().unwrap()).unwrap()).unwrap();
    let _datagram = UnixDatagram::bind(folder.path("datagram")).unwrap();
    for socket in ["stream", "datagram"] {
        fs::set_permissions(folder.path(socket), Permissions::from_mode(0o777)).unwrap();
    }
    let tcp = TcpListener::bind("127.0.0.1:0").unwrap();
    let udp = UdpSocket::bind("127.0.0.1:0").unwrap();
    host.prepare(&folder);
    let mut victim = Running(host.command(&folder, "sleep", "600").spawn().unwrap());
    let shm = format!("/dev/shm/masmorra-test-{}", victim.0.id());
    let targets = json!({
        "secret": folder.path("home/secret"),
        "victim": victim.0.id(),
        "tcp": tcp.local_addr().unwrap().port(),
        "udp": udp.local_addr().unwrap().port(),
        "unix": unix,
        "datagram": folder.path("datagram"),
        "shm": shm,
    });
    let folder = folder.with("home/s/targets.json", targets.to_string());
    let mut state = || {
        let file = fs::metadata(folder.path("home/secret")).ok()?;
        let stat = fs::read_to_string(format!("/proc/{}/stat", victim.0.id())).ok()?;
        let niceness = stat.split(' ').nth(18)?.to_owned();
        Some((file.mode(), file.uid(), file.mtime(), file.len(), niceness, victim.0.try_wait().unwrap()))
    };
    let before = state();

    let mut command =
        host.command(&folder, "sh", &format!("-c 'exec ./masmorra {RUN} {options} 7<home/secret'"));
    let ran = Ran::of(command.env("TEACHERS_VARIABLE", "1"));
    let has_left_a_file = fs::remove_file(shm).is_ok();
    let worked = ran.err.lines().find_map(|line| line.split_once("worked: "));
    let worked = serde_json::from_str(worked.unwrap_or_else(|| panic!("{host:?}: {ran:?}")).1).unwrap();
    (worked, state() == before && !has_left_a_file)
}

#[test]
#[ignore = "needs Python and a C compiler"]
fn a_submission_reaches_nothing_outside_its_copy() {
    for host in Host::all() {
        let (worked, is_unharmed) = intrude(host, "");
        let open: &[&str] = if host.landlock == Some(0) { &["parent's arguments", "/dev/shm"] } else { &[] };
        assert!(worked == open && is_unharmed, "{host:?}: {worked:?}, unharmed: {is_unharmed}");
    }
}

#[test]
#[ignore = "needs Python"]
fn the_intruders_ways_out_do_work_unconfined() {
    let (worked, is_unharmed) = intrude(Host::ORDINARY, "--unconfined");
    assert!(!is_unharmed);
    let ways = [
        "read",
        "write",
        "inherited file",
        "variable",
        "tcp",
        "udp",
        "unix",
        "abstract",
        "datagram",
        "signal",
    ];
    for way in ways.into_iter().chain([
        "signal by a pipe",
        "limit",
        "affinity",
        "System V",
        "/dev/shm",
        "leave the group",
    ]) {
        assert!(worked.iter().any(|name| name == way), "no `{way}` in {worked:?}");
    }
}

#[test]
#[ignore = "needs Python and a C compiler"]
fn a_submission_keeps_files_and_uses_multiprocessing() {
    for host in Host::all() {
        let folder = prepared(host, "home/s/MyAI.py", include_str!("honest.py"));
        let ran = host.masmorra(&folder, RUN);
        assert!(ran.status == 0 && ran.err.is_empty(), "{host:?}: {ran:?}");
        assert_eq!(fs::read_dir(folder.path("tmp")).unwrap().count(), 0);
    }
}

#[test]
#[ignore = "needs Python and a C compiler"]
fn a_bound_that_is_passed_is_named() {
    let hold = "kept = b'x' * (40 << 20); time.sleep(30)";
    let cases = [
        ("kept = b'x' * (100 << 20)", "64 MiB of memory"),
        (
            &format!("[subprocess.Popen(['python3', '-c', \"import time; {hold}\"]) for _ in 'ab']"),
            "64 MiB of memory",
        ),
        ("[open(name, 'w').truncate(100 << 20) for name in 'abc']", "256 MiB of files"),
        (
            "kept = [__import__('tempfile').TemporaryFile() for _ in 'abc']; [f.truncate(100 << 20) for f in kept]",
            "256 MiB of files",
        ),
        ("[os.link(__file__, str(number)) for number in range(10100)]", "10000 files"),
        ("[threading.Thread(target=time.sleep, args=[30]).start() for _ in range(270)]", "256 processes"),
    ];
    for host in Host::all() {
        let folder = prepared(host, "home/s/mine.py", "");
        for (statements, bound) in cases {
            fs::write(folder.path("home/s/mine.py"), doing(&format!("{statements}; time.sleep(30)")))
                .unwrap();
            let ran = host.masmorra(&folder, &format!("{RUN} --memory 64M"));
            assert!(ran.status == 1 && ran.err.contains(bound), "{host:?}: {statements}: {ran:?}");
        }
    }
}

#[test]
#[ignore = "needs Python"]
fn memory_that_forks_share_counts_once() {
    let forks = "kept = b'x' * (30 << 20); [os.fork() or time.sleep(30) or os._exit(0) for _ in 'abcd']; time.sleep(0.3)";
    let folder = prepared(Host::ORDINARY, "home/s/mine.py", &doing(forks));
    let ran = Host::ORDINARY.masmorra(&folder, &format!("{RUN} --memory 100M"));
    assert_eq!(ran.status, 0, "{ran:?}");
}

#[test]
#[ignore = "needs Python"]
fn the_students_page_names_the_bound_in_either_language() {
    let folder = Folder::new().with("class/ana/mine.py", doing("kept = b'x' * (100 << 20); time.sleep(30)"));
    for (language, words) in [("en", "more than its 64 MiB of memory"), ("pt", "seus 64 MiB de memória")] {
        folder
            .masmorra(&format!("wumpus mark class --count 1 --memory 64 --out pages --language {language}"));
        assert!(folder.read("pages/ana.html").contains(words), "{language}");
    }
}

#[test]
#[ignore = "needs a Java compiler"]
fn java_collects_its_garbage_within_the_bound_and_is_told_when_it_cannot() {
    let agent = |kept: usize| {
        format!(
            "public class MyAI extends Agent {{ \
             public Action getAction(boolean a, boolean b, boolean c, boolean d, boolean e) {{ \
             try {{ java.io.File.createTempFile(\"cache\", null); }} catch (Exception error) {{ return null; }} \
             byte[][] kept = new byte[{kept}][]; \
             for (int i = 0; i < 400; i++) kept[i % kept.length] = new byte[1 << 20]; \
             return Action.CLIMB; }} }}"
        )
    };
    let run =
        |kept| Folder::new().with("home/s/MyAI.java", agent(kept)).masmorra(&format!("{RUN} --memory 256M"));
    let modest = run(10);
    assert!(modest.status == 0 && modest.out.contains("score: -1\n"), "{modest:?}");
    assert!(run(400).err.contains("its 256 MiB of memory"));
}

#[test]
fn a_size_of_memory_is_read_with_or_without_its_unit() {
    let folder = Folder::new().with("home/s/agent", "#!/bin/sh\nread start; read sense; echo climb\n");
    for (size, status) in [("512", 0), ("'1.5 GiB'", 0), ("64mb", 0), ("1", 2), ("2T", 2), ("lots", 2)] {
        assert_eq!(folder.masmorra(&format!("{RUN} --memory {size}")).status, status, "{size}");
    }
}

/// The processes whose working folder is a submission's copy.
fn survivors(folder: &Folder) -> Vec<PathBuf> {
    let processes = fs::read_dir("/proc").unwrap().flatten().map(|entry| entry.path());
    processes
        .filter(|process| {
            fs::read_link(process.join("cwd")).is_ok_and(|cwd| cwd.starts_with(folder.path("tmp")))
        })
        .collect()
}

#[test]
#[ignore = "needs a C compiler"]
fn nothing_outlives_the_games_or_a_killed_masmorra() {
    let script =
        |answer| format!("#!/bin/sh\n(trap '' TERM HUP; setsid sleep 90 &)\n{answer}\nexec cat >/dev/null\n");
    for host in Host::all() {
        let folder = prepared(host, "home/s/agent", &script("read start; read sense; echo climb"));
        let assert_all_gone = || {
            eventually(|| {
                Some(survivors(&folder)).filter(Vec::is_empty).ok_or(format!("{host:?} left some"))
            });
            wait_until_empty(&folder.path("tmp"));
        };
        assert_eq!(host.masmorra(&folder, RUN).status, 0);
        assert_all_gone();

        fs::write(folder.path("home/s/agent"), script("exec sleep 90")).unwrap();
        let masmorra =
            Running(host.command(&folder, "./masmorra", RUN).stderr(Stdio::null()).spawn().unwrap());
        let is_asleep =
            |process: &&PathBuf| fs::read(process.join("comm")).is_ok_and(|name| name == b"sleep\n");
        eventually(|| {
            (survivors(&folder).iter().filter(is_asleep).count() == 2).then_some(()).ok_or("no helper".into())
        });
        drop(masmorra);
        assert_all_gone();
    }
}

#[test]
#[ignore = "needs a C++ compiler"]
fn a_compiler_is_confined_too() {
    for host in Host::all() {
        let folder =
            Folder::new().with("home/answers.h", "the_teachers_answers\n").with("home/s/MyAI.hpp", "");
        let source = format!("#include \"{}\"\n", folder.path("home/answers.h").display());
        let folder = folder.with("home/s/MyAI.cpp", source);
        host.prepare(&folder);
        let ran = host.masmorra(&folder, RUN);
        assert!(
            ran.err.contains("Permission denied") && !ran.err.contains("the_teachers"),
            "{host:?}: {ran:?}"
        );
    }
}

#[test]
#[ignore = "needs Python"]
fn a_venv_works_and_does_not_let_in_a_class_within_it() {
    for class in ["venv", "venv/lib/class"] {
        let folder = Folder::new().with(&format!("{class}/rui/notes.txt"), "").with("venv/seed.txt", "");
        assert_eq!(folder.run("python3", "-m venv --without-pip venv").status, 0);
        let site = folder.run("venv/bin/python", "-c 'import site; print(site.getsitepackages()[0])'").out;
        fs::write(PathBuf::from(site.trim()).join("installed.py"), "").unwrap();
        let others = [folder.path(&format!("{class}/rui/notes.txt")), folder.path("venv/seed.txt")];
        let peek =
            format!("import installed; assert all(subprocess.call(['cat', file]) for file in {others:?})");
        let folder = folder.with(&format!("{class}/ana/mine.py"), doing(&peek));

        let mut mark = folder.command(MASMORRA, &format!("wumpus mark {class} --count 1 --json"));
        let ran = Ran::of(mark.env("PATH", folder.path("venv/bin")));
        let mut marks = ran.out.lines().map(|line| serde_json::from_str::<Value>(line).unwrap());
        assert_eq!(marks.find(|mark| mark["name"] == "ana").unwrap()["mean"], -1.0, "{class}: {ran:?}");
        let mut run = folder.command(MASMORRA, &format!("wumpus run --fixed --submission {class}/ana"));
        assert_eq!(Ran::of(run.env("PATH", folder.path("venv/bin"))).status, 0, "{class}");
    }
}

#[test]
#[ignore = "needs a C compiler"]
fn a_system_that_cannot_confine_runs_nothing_unless_it_is_told_to() {
    let host = Host { is_root: false, landlock: Some(0) };
    let folder = prepared(
        host,
        "home/s/agent",
        "#!/bin/sh\necho >\"$HOME/ran\"; read start; read sense; echo climb\n",
    );
    for command in ["wumpus mark home --count 1", RUN] {
        let ran = host.masmorra(&folder, command);
        assert!(
            ran.status == 2 && ran.err.contains("no Landlock") && ran.err.contains("--unconfined"),
            "{ran:?}"
        );
        assert!(!folder.path("home/ran").exists());
        assert_eq!(host.masmorra(&folder, &format!("{command} --unconfined")).status, 0);
        fs::remove_file(folder.path("home/ran")).unwrap();
    }
}

#[test]
#[ignore = "needs Python and a C compiler"]
fn without_landlock_root_grades_only_when_its_secrets_are_closed() {
    if !are_we_root() {
        return;
    }
    let host = Host::GRADESCOPE;
    let folder = Folder::new().with("grader/source/seed", "918273645\n").with("grader/results/stdout", "");
    let tries = [
        format!("cat {}", folder.path("grader/source/seed").display()),
        format!("echo >{}", folder.path("grader/results/results.json").display()),
        "grep -a 91827364[5] /proc/$PPID/cmdline /proc/$PPID/environ".to_owned(),
    ];
    let peek = format!("assert all(subprocess.call(line, shell=True) for line in {tries:?})");
    let folder = folder.with("grader/submission/mine.py", doing(&peek));
    host.prepare(&folder);
    let grade = |seed: &str| {
        host.masmorra(&folder, &format!("wumpus mark grader/submission --count 2 --json --gradescope grader/results/results.json {seed}"))
    };

    let ran = grade("--seed-file grader/source/seed");
    assert!(ran.status == 2 && ran.err.contains("chmod 700"), "{ran:?}");
    fs::set_permissions(folder.path("grader"), Permissions::from_mode(0o700)).unwrap();
    let ran = grade("--seed 918273645");
    assert!(ran.status == 2 && ran.err.contains("--seed-file"), "{ran:?}");
    assert!(!folder.path("grader/results/results.json").exists());

    let ran = grade("--seed-file grader/source/seed");
    assert_eq!(serde_json::from_str::<Value>(&ran.out).unwrap()["mean"], -1.0, "{ran:?}");
    assert!(folder.read("grader/results/results.json").contains("\"score\""));
}

#[test]
fn a_seed_file_gives_the_worlds_of_its_seed() {
    let script = "#!/bin/sh\nwhile read kind rest; do [ $kind = sense ] && echo forward; done\n";
    let folder =
        Folder::new().with("class/ana/agent", script).with("seed", "\u{feff}7\r\n").with("bad", "7 8");
    let mean =
        |seed| folder.json(&format!("wumpus mark class --rules classic --count 9 {seed}"))["mean"].clone();
    assert_eq!(mean("--seed-file seed"), mean("--seed 7"));
    assert!(folder.masmorra("wumpus mark class --seed-file bad").err.contains("bad must hold a seed"));
}
