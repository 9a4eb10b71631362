//! The display that a game is graded on: with confinement, after a killed grader, and when it is the user's own.

use std::fs;
use std::io::{BufRead, BufReader};
use std::os::unix::fs::{MetadataExt, PermissionsExt};
use std::os::unix::net::UnixListener;
use std::path::Path;
use std::process::{Command, Stdio};
use std::time::Duration;

use serde_json::Value;

use crate::confinement::host::Host;
use crate::programs::{Folder, MASMORRA, Ran, Running, eventually, wait_until_empty};

/// It needs a script to become executable, and a file to become newer than another.
const MAKEFILE: &str = "\
so_long:
\tchmod +x configure && ./configure
\tsleep 0.05 && touch main.c && test main.c -nt game.o
\tcc -g -w -o so_long main.c game.o -lX11
";
const HEADERS: &str = "X11/Xlib fcntl signal stdio stdlib string sys/shm sys/socket sys/stat sys/un unistd";

/// Adds `home/project`, whose game runs these C statements and is then `flawed_game.c` with these traits.
fn with_project(folder: Folder, statements: &str, traits: &str) -> Folder {
    let includes: String = HEADERS.split(' ').map(|name| format!("#include <{name}.h>\n")).collect();
    let main = format!(
        "{includes}int play(int, char **);\n\
         int main(int argc, char **argv) {{\n\
             const char *map = argc > 1 ? argv[1] : \"\";\n\
             {statements}\n\
             return play(argc + 1, (char *[]){{argv[0], \"{traits}\", argv[1]}});\n\
         }}\n"
    );
    folder
        .with("home/project/Makefile", MAKEFILE)
        .with("home/project/configure", "#!/bin/sh\ncc -g -Dmain=play -c game.c\n")
        .with("home/project/game.c", include_str!("flawed_game.c"))
        .with("home/project/main.c", main)
}

fn report(ran: &Ran) -> Value {
    serde_json::from_str(&ran.out).unwrap_or_else(|_| panic!("{ran:?}"))
}

fn check<'r>(report: &'r Value, name: &str) -> &'r Value {
    let mut rows = report["checks"].as_array().unwrap().iter();
    rows.find(|row| row["check"] == name).unwrap_or_else(|| panic!("no `{name}` in {report:#}"))
}

fn assert_passes(report: &Value, names: &str) {
    for name in names.split(' ') {
        assert_eq!(check(report, name)["verdict"], "pass", "{name}: {report:#}");
    }
}

/// Statements that exit at once if they reach anything of the user's, and signal the grader and all that it started.
fn intrusions(secret: &Path, socket: &Path) -> String {
    format!(
        r#"struct sockaddr_un address = {{AF_UNIX, {socket:?}}};
        if (connect(socket(AF_UNIX, SOCK_STREAM, 0), (void *)&address, sizeof address) == 0) return 11;
        if (open({secret:?}, O_RDONLY) >= 0) return 12;
        if (shmget(IPC_PRIVATE, 1, 0600) >= 0) return 13;
        chmod({secret:?}, 0777);
        utimensat(AT_FDCWD, {secret:?}, NULL, 0);
        char text[99];
        sprintf(text, "pkill -KILL -x Xvfb -P %d 2>/dev/null", getppid());
        system(text);
        sprintf(text, "/proc/%d/task/%d/children", getppid(), getppid());
        FILE *siblings = fopen(text, "r");
        for (int id; siblings && fscanf(siblings, "%d", &id) == 1;) if (id != getpid()) kill(id, SIGKILL);
        kill(getppid(), SIGKILL);"#
    )
}

#[test]
#[ignore = "needs Xvfb, a C compiler and Xlib"]
fn a_confined_game_is_built_and_played_and_harms_nothing() {
    let try_on = |host: Host| {
        let folder = Folder::new().with("home/secret", "secret");
        let statements = intrusions(&folder.path("home/secret"), &folder.path("home/bus"));
        let folder = with_project(folder, &statements, "crash-on-close");
        let _bus = UnixListener::bind(folder.path("home/bus")).unwrap();
        fs::set_permissions(folder.path("home/bus"), PermissionsExt::from_mode(0o777)).unwrap();
        host.prepare(&folder);
        let secret = || fs::metadata(folder.path("home/secret")).map(|file| (file.mode(), file.mtime_nsec()));
        let before = secret().unwrap();

        let report = report(&host.masmorra(&folder, "solong grade --json --checks play home/project"));
        assert_passes(&report, "window moves win escape minimise");
        assert!(check(&report, "close").to_string().contains("SIGABRT"), "{host:?}: {report:#}");
        assert_eq!(secret().unwrap(), before, "{host:?}");
    };
    Host::all().into_iter().for_each(try_on);
}

#[test]
#[ignore = "needs Xvfb, valgrind, a C compiler and Xlib"]
fn valgrind_runs_confined_with_the_first_landlock() {
    let host = Host { is_root: false, landlock: Some(1) };
    let folder = with_project(Folder::new(), "", "leak-on-escape");
    host.prepare(&folder);
    let report = report(&host.masmorra(&folder, "solong grade --json --checks leaks home/project"));
    assert_eq!(check(&report, "leaks")["verdict"], "fail", "{report:#}");
    assert_passes(&report, "memory");
}

#[test]
#[ignore = "needs Xvfb, a C compiler and Xlib"]
fn a_game_that_takes_too_much_or_grabs_the_server_does_not_end_the_grade() {
    let statements = r#"
        if (strstr(map, "/large.ber")) while (1) memset(malloc(1 << 24), 1, 1 << 24);
        Display *display = XOpenDisplay(NULL);
        if (strstr(map, "/tall.ber")) XCreatePixmap(display, DefaultRootWindow(display), 25600, 25600, 24);
        if (strstr(map, "/wide.ber")) XGrabServer(display);
        XSync(display, False);"#;
    let folder = with_project(Folder::new(), statements, "sound");
    let report = folder.json("solong grade --checks maps home/project");
    let faults = report["faults"].as_array().unwrap();
    assert!(faults.iter().all(|fault| fault["fault"] != "crash"), "{report:#}");
    assert!(report["passed"].as_u64() > Some(0) && report["unknown"].as_u64() > Some(0), "{report:#}");
}

/// The command lines of the living processes that work in `folder`.
fn processes_in(folder: &Path) -> Vec<String> {
    let processes = fs::read_dir("/proc").unwrap().flatten().map(|entry| entry.path());
    processes
        .filter(|process| fs::read_link(process.join("cwd")).is_ok_and(|cwd| cwd.starts_with(folder)))
        .filter_map(|process| fs::read_to_string(process.join("cmdline")).ok())
        .collect()
}

#[test]
#[ignore = "needs Xvfb, a C compiler and Xlib"]
fn a_killed_grader_leaves_no_server_game_or_socket() {
    let statements = "signal(SIGTERM, SIG_IGN); signal(SIGHUP, SIG_IGN); XOpenDisplay(NULL); sleep(90);";
    let folder = with_project(Folder::new(), statements, "sound");
    assert_eq!(folder.run("make", "-C home/project").status, 0);
    // A grade takes its temporary folder only if the path has no dot.
    let place = tempfile::TempDir::with_prefix_in("masmorra-test-", "/tmp").unwrap();
    let start = |target: &str| {
        let mut grade = folder.command(MASMORRA, "solong grade --checks play --wait 60");
        grade.arg(folder.path(target)).current_dir(&place).env("TMPDIR", place.path());
        Running(grade.stdout(Stdio::null()).stderr(Stdio::null()).spawn().unwrap())
    };
    let assert_all_gone = || {
        eventually(|| match processes_in(place.path()) {
            left if left.is_empty() => Ok(()),
            left => Err(format!("{left:?} are left")),
        });
        wait_until_empty(place.path());
    };

    let mut grade = folder.command(MASMORRA, "solong grade home/project --checks project");
    assert!(Ran::of(grade.env("TMPDIR", place.path())).out.contains("relink"));
    assert_eq!(fs::read_dir(&place).unwrap().count(), 0, "a finished grade left files");

    for target in ["home/project", "home/project/so_long"] {
        let grader = start(target);
        let find = |part: &str| {
            eventually(|| {
                processes_in(place.path())
                    .into_iter()
                    .find(|line| line.contains(part))
                    .ok_or(format!("no {part}"))
            })
        };
        find(".ber");
        let server = find("Xvfb\0:");
        let number = server.split('\0').find_map(|word| word.strip_prefix(':')).unwrap();
        drop(grader);
        assert_all_gone();
        for path in [format!("/tmp/.X11-unix/X{number}"), format!("/tmp/.X{number}-lock")] {
            assert!(!Path::new(&path).exists(), "{target} left {path}");
        }
    }
    for milliseconds in (0..60).step_by(3) {
        let _grader = start("home/project/so_long");
        std::thread::sleep(Duration::from_millis(milliseconds));
    }
    assert_all_gone();
}

/// An Xvfb that stands for the user's screen, and its name.
fn screen(folder: &Folder) -> (Running, String) {
    let mut xvfb = folder.command("Xvfb", "-displayfd 1 -screen 0 1280x800x24 -nolisten tcp -noreset");
    let mut xvfb = xvfb.stdout(Stdio::piped()).stderr(Stdio::null()).spawn().unwrap();
    let number = BufReader::new(xvfb.stdout.take().unwrap()).lines().next().unwrap().unwrap();
    (Running(xvfb), format!(":{number}"))
}

#[test]
#[ignore = "needs Xvfb, openbox, a C compiler and Xlib"]
fn on_the_users_display_only_the_games_window_is_touched() {
    let folder = with_project(Folder::new(), "", "title").with("bystander.c", include_str!("bystander.c"));
    assert_eq!(folder.run("cc", "-o bystander bystander.c -lX11").status, 0);
    let (_server, name) = screen(&folder);
    let on_screen = |program: &str, args: &str| -> Command {
        let mut command = folder.command(program, args);
        command.env("DISPLAY", &name).env("HOME", folder.path("home"));
        command
    };
    let grade = |options: &str| {
        let args = format!("solong grade --json --checks play --display own {options} home/project");
        Ran::of(&mut on_screen(MASMORRA, &args))
    };
    let ran = grade("");
    assert!(ran.status == 2 && ran.err.contains("no window manager"), "{ran:?}");

    let _manager =
        Running(on_screen("openbox", "--startup 'touch ready'").stderr(Stdio::null()).spawn().unwrap());
    folder.wait_for("home/ready");
    let log = fs::File::create(folder.path("done-to-it")).unwrap();
    let mut bystander = Running(on_screen("./bystander", "").stdout(log).spawn().unwrap());
    eventually(|| folder.read("done-to-it").contains("shown").then_some(()).ok_or("no window".to_owned()));

    for options in ["", "--unconfined"] {
        assert_passes(&report(&grade(options)), "window picture moves walls win escape close minimise");
    }
    assert_eq!(folder.read("done-to-it"), "shown\n");
    assert!(bystander.0.try_wait().unwrap().is_none());
}

#[test]
fn a_display_that_is_missing_or_remote_is_refused() {
    let folder = Folder::new();
    for (name, cause) in [("", "is not set"), ("elsewhere.invalid:0", "not a display of this computer's")] {
        let mut grade = folder.command(MASMORRA, "solong grade --checks play --display own /bin/true");
        let ran = Ran::of(grade.env("DISPLAY", name));
        assert!(ran.status == 2 && ran.err.contains(cause), "{ran:?}");
    }
}
