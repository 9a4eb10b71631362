//! The speaker, in a child process that knows only a private server's socket.

#![cfg(all(target_os = "linux", feature = "device"))]

use std::io::{self, BufRead, BufReader, Read, Write};
use std::os::unix::net::{UnixListener, UnixStream};
use std::path::Path;
use std::process::{Child, Command, Stdio};
use std::time::Duration;
use std::{env, fs, thread};

use masmorra_scene::{Cue, Sound, Tune};
use masmorra_sound::{Sequencer, Speaker, synthesise};

/// Not a test: the child. It plays each sound or tune that is named on its input.
#[test]
fn player() {
    if env::var_os("MASMORRA_TEST_PLAYER").is_none() {
        return;
    }
    let mut speaker = Speaker::default();
    for line in io::stdin().lines().map(Result::unwrap) {
        match Sound::ALL.iter().find(|sound| format!("{sound:?}") == line) {
            Some(&sound) => speaker.play(Cue { sound, delay: Duration::ZERO }),
            None => {
                speaker.set_tune(Tune::ALL.iter().copied().find(|tune| format!("Some({tune:?})") == line))
            }
        }
    }
}

struct Process(Child);

impl Drop for Process {
    fn drop(&mut self) {
        let _ = self.0.kill();
        let _ = self.0.wait();
    }
}

impl Process {
    fn start(command: &mut Command, home: &Path) -> Self {
        command.env_clear().envs(env::var_os("PATH").map(|path| ("PATH", path)));
        command.env("HOME", home).env("XDG_RUNTIME_DIR", home).env("MASMORRA_TEST_PLAYER", "1");
        command.env("PULSE_SERVER", format!("unix:{}/socket", home.display()));
        Self(command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap())
    }

    fn player(home: &Path) -> Self {
        Self::start(
            Command::new(env::current_exe().unwrap()).args(["--exact", "player", "--nocapture"]),
            home,
        )
    }

    /// A server whose sink plays to nobody, at the pace of a real device.
    fn server(home: &Path) -> Self {
        let mut command = Command::new("pulseaudio");
        command.args(["-n", "--daemonize=no", "--use-pid-file=no", "--exit-idle-time=-1", "--disable-shm"]);
        command.arg("--load=module-null-sink format=float32le rate=48000 channels=1 norewinds=1");
        command.arg(format!("--load=module-native-protocol-unix socket={}/socket", home.display()));
        let server = Self::start(&mut command, home);
        wait_until("the server listens", || UnixStream::connect(home.join("socket")).is_ok());
        server
    }

    /// Writes all that the server plays to the file.
    fn recorder(home: &Path, tape: &Path) -> Self {
        let mut command = Command::new("parec");
        command.args(["--device=null.monitor", "--format=float32le", "--rate=48000", "--channels=1"]);
        Self::start(command.args(["--latency-msec=20", "--raw"]).arg(tape), home)
    }

    fn set_tune(&mut self, tune: Option<Tune>) {
        writeln!(self.0.stdin.as_ref().unwrap(), "{tune:?}").unwrap();
    }

    fn play(&mut self, sound: Sound) {
        writeln!(self.0.stdin.as_ref().unwrap(), "{sound:?}").unwrap();
    }

    /// Plays until the speaker connects, because on a busy machine a cue may go stale first.
    fn call(&mut self, listener: &UnixListener) -> UnixStream {
        listener.set_nonblocking(true).unwrap();
        let mut socket = None;
        wait_until("the player connects", || {
            self.play(Sound::Win);
            socket = listener.accept().ok();
            socket.is_some()
        });
        socket.unwrap().0
    }

    fn ends_quietly(mut self) {
        drop(self.0.stdin.take());
        wait_until("the player ends", || self.0.try_wait().unwrap().is_some());
        let complaints: Vec<_> = BufReader::new(self.0.stderr.take().unwrap()).lines().collect();
        assert!(self.0.wait().unwrap().success() && complaints.is_empty(), "{complaints:?}");
    }
}

fn wait_until(what: &str, mut done: impl FnMut() -> bool) {
    for _ in 0..400 {
        if done() {
            return;
        }
        thread::sleep(Duration::from_millis(50));
    }
    panic!("gave up waiting until {what}");
}

#[test]
fn no_server_is_no_trouble() {
    let home = tempfile::tempdir().unwrap();
    let mut player = Process::player(home.path());
    Sound::ALL.iter().for_each(|&sound| player.play(sound));
    player.ends_quietly();
}

#[test]
fn a_hung_server_holds_up_neither_play_nor_exit() {
    let home = tempfile::tempdir().unwrap();
    let listener = UnixListener::bind(home.path().join("socket")).unwrap();
    let mut player = Process::player(home.path());
    let _unanswered = player.call(&listener);
    (0..5000).for_each(|_| player.play(Sound::Step));
    player.ends_quietly();
}

#[test]
fn a_server_that_talks_nonsense_is_left() {
    let home = tempfile::tempdir().unwrap();
    let listener = UnixListener::bind(home.path().join("socket")).unwrap();
    let mut player = Process::player(home.path());
    for nonsense in [0, 0xff] {
        let mut socket = player.call(&listener);
        let _ = socket.write_all(&[nonsense; 64]);
        let _ = socket.read_to_end(&mut Vec::new());
    }
    player.ends_quietly();
}

#[test]
#[ignore = "needs pulseaudio and pulseaudio-utils"]
fn sound_arrives_and_again_after_the_server_has_gone_away() {
    let home = tempfile::tempdir().unwrap();
    let home = home.path();
    let mut player = Process::player(home);
    for sound in [Sound::Choose, Sound::Bump] {
        let _server = Process::server(home);
        let tape = home.join(format!("{sound:?}"));
        let _recorder = Process::recorder(home, &tape);

        let expected: Vec<u8> = synthesise(sound)[500..1500].iter().flat_map(|x| x.to_le_bytes()).collect();
        // Played until it is heard, because a busy machine may drop or break a cue.
        wait_until("the sound is heard", || {
            player.play(sound);
            thread::sleep(Duration::from_millis(300));
            fs::read(&tape).unwrap_or_default().windows(expected.len()).any(|heard| heard == expected)
        });
        player.play(Sound::Win);
    }
    player.ends_quietly();
}

#[test]
#[ignore = "needs pulseaudio and pulseaudio-utils"]
fn music_plays_on_by_itself_and_the_device_is_let_go_after_it() {
    let home = tempfile::tempdir().unwrap();
    let home = home.path();
    let _server = Process::server(home);
    let tape = home.join("tape");
    let _recorder = Process::recorder(home, &tape);
    let mut player = Process::player(home);
    player.set_tune(Some(Tune::Quest));

    // Any of several stretches, because a busy machine may break one.
    let tune: Vec<u8> = Sequencer::new(Tune::Quest).take(400_000).flat_map(f32::to_le_bytes).collect();
    let stretches: Vec<&[u8]> = tune.chunks(200_000).skip(1).map(|chunk| &chunk[..400]).collect();
    wait_until("the tune is heard", || {
        thread::sleep(Duration::from_millis(300));
        fs::read(&tape).unwrap_or_default().windows(400).any(|heard| stretches.contains(&heard))
    });

    let has_a_stream = || {
        let mut list = Process::start(Command::new("pactl").args(["list", "short", "sink-inputs"]), home);
        list.0.stdout.take().unwrap().read_to_end(&mut Vec::new()).unwrap() > 0
    };
    assert!(has_a_stream());
    player.set_tune(None);
    wait_until("the stream is closed", || !has_a_stream());
    player.ends_quietly();
}
