//! Shows an app in a window or in the terminal, and saves its record.

use std::cell::{Cell, OnceCell};
use std::path::{Path, PathBuf};
use std::time::{Duration, Instant};

use masmorra_app::{App, Calendar, Clipboard, Host, Launch, Notice};
use masmorra_core::Size;
use masmorra_core::text::printable;
use masmorra_network::HttpClient;
use masmorra_scene::{Application, Input, Language, Scene};
use masmorra_sound::Speaker;
use masmorra_storage::Folders;
use masmorra_terminal::Terminal;
use masmorra_window::Display;

use crate::failure::{Failure, Result, io_cause};
use crate::files::Target;
use crate::interrupt;

/// The options of everything that a person plays.
#[derive(clap::Args)]
pub(crate) struct PlayArgs {
    /// Play in the terminal even if there is a display
    #[arg(long)]
    terminal: bool,
    /// Save the game to this file, for `masmorra replay`
    #[arg(long, value_name = "FILE")]
    record: Option<PathBuf>,
    /// The front end that `is_in_terminal` has found. A process can connect to its display only once.
    #[arg(skip)]
    found: Cell<Option<FrontEnd>>,
}

impl PlayArgs {
    /// Where to show a screen that is no game, and so would leave no record.
    pub(crate) fn front_end_unless_recording(&self) -> Option<FrontEnd> {
        if self.record.is_some() { None } else { FrontEnd::find(self.terminal).ok() }
    }

    pub(crate) fn is_in_terminal(&self) -> bool {
        let front_end = self.take_front_end().ok();
        let is_terminal = matches!(front_end, Some(FrontEnd::Terminal(_)));
        self.found.set(front_end);
        is_terminal
    }

    fn take_front_end(&self) -> Result<FrontEnd> {
        self.found.take().map_or_else(|| FrontEnd::find(self.terminal), Ok)
    }

    /// `source` is the file that the game came from.
    pub(crate) fn show(&self, launch: Launch, source: Option<&Path>) -> Result {
        let target = Target::reserve(self.record.as_deref(), source)?;
        let front_end = self.take_front_end()?;
        let mut app = front_end.open(launch);
        // A display that goes away can end the process, so the file is kept up to date. This is only a
        // precaution: the write below tries again, and reports.
        let precaution = self.record.as_deref().map(Target::in_batch).filter(|target| !target.is_stream());
        let mut next_write = Instant::now();
        let shown = front_end.run(&mut app, |app, notice| {
            let start = Instant::now();
            if (notice != Notice::Changed || start >= next_write)
                && let Some(target) = &precaution
                && let Some(record) = app.record()
            {
                target.write(record).ok();
                // A huge map's record is written seldom, so that it takes a small share of the time.
                next_write = start + 20 * start.elapsed();
            }
        });
        if let Some(target) = target
            && let Some(record) = app.record()
        {
            target.write(record)?;
        }
        shown
    }
}

/// A host that offers only the system's language.
pub(crate) fn plain_host() -> Host {
    let language =
        sys_locale::get_locale().and_then(|locale| Language::of_locale(&locale)).unwrap_or_default();
    Host { language, ..Host::default() }
}

/// It is opened when first used, and then kept: under X11 the program itself serves what it has copied.
#[derive(Default)]
struct SystemClipboard(OnceCell<Option<arboard::Clipboard>>);

impl SystemClipboard {
    fn opened(&mut self) -> Option<&mut arboard::Clipboard> {
        self.0.get_or_init(|| arboard::Clipboard::new().ok());
        self.0.get_mut()?.as_mut()
    }
}

impl Clipboard for SystemClipboard {
    fn copy(&mut self, text: &str) -> bool {
        self.opened().is_some_and(|clipboard| clipboard.set_text(text).is_ok())
    }

    fn paste(&mut self) -> Option<String> {
        self.opened()?.get_text().ok()
    }
}

pub(crate) enum FrontEnd {
    Window(Box<Display>),
    Terminal(Terminal),
}

impl FrontEnd {
    pub(crate) fn find(terminal_wanted: bool) -> Result<Self> {
        let terminal = |missing: String| Terminal::find().map(Self::Terminal).ok_or(Failure::Usage(missing));
        if terminal_wanted {
            return terminal("--terminal needs a terminal to read keys from and draw on".to_owned());
        }
        match Display::connect() {
            Ok(display) => Ok(Self::Window(Box::new(display))),
            Err(error) => terminal(format!("{error}, and no terminal to play in")),
        }
    }

    /// Shows a screen that leaves no record.
    pub(crate) fn show(self, launch: Launch) -> Result {
        let mut app = self.open(launch);
        self.run(&mut app, |_, _| {})
    }

    /// The app with sound and the network, and with the player's settings and saved games.
    fn open(&self, launch: Launch) -> App {
        let mut host = plain_host();
        host.audible = true;
        host.instance = std::process::id();
        host.calendar = Calendar::new(|| chrono::Local::now().fixed_offset());
        host.clipboard = Some(Box::<SystemClipboard>::default());
        host.network = Some(Box::new(match self {
            Self::Window(display) => HttpClient::new(display.waker()),
            Self::Terminal(terminal) => HttpClient::new(terminal.waker()),
        }));
        match Folders::usual() {
            Ok(folders) => host.storage = Some(Box::new(folders)),
            Err(error) => remark!("warning: nothing will be saved: {}", io_cause(&error)),
        }
        App::open(launch, host)
    }

    pub(crate) fn run(self, app: &mut App, mut on_notice: impl FnMut(&App, Notice)) -> Result {
        let mut desktop =
            Desktop { app, speaker: Speaker::default(), on_notice: &mut on_notice, warnings: Vec::new() };
        let shown = match self {
            Self::Window(display) => {
                interrupt::defer_and_call(display.closer());
                display.run(&mut desktop).map_err(Failure::usage)
            }
            Self::Terminal(terminal) => {
                interrupt::defer_and_call(terminal.closer());
                let ran = terminal.run(&mut desktop);
                ran.map_err(|error| Failure::Usage(format!("the terminal failed: {}", io_cause(&error))))
            }
        };
        desktop.warnings.extend(desktop.app.close());
        for warning in desktop.warnings {
            remark!("warning: {}", printable(&warning));
        }
        shown
    }
}

/// The app, with what a desktop does for it: sounds are played, and jobs get threads.
struct Desktop<'a> {
    app: &'a mut App,
    speaker: Speaker,
    on_notice: &'a mut dyn FnMut(&App, Notice),
    /// What went wrong with the last saves, to be printed once the screen is given back.
    warnings: Vec<String>,
}

impl Desktop<'_> {
    fn serve_app(&mut self) {
        for cue in self.app.take_cues() {
            self.speaker.play(cue);
        }
        self.speaker.set_tune(self.app.tune());
        for notice in self.app.take_notices() {
            (self.on_notice)(self.app, notice);
        }
        for job in self.app.take_jobs() {
            std::thread::spawn(|| job.run());
        }
        if self.app.is_done() {
            self.warnings.extend(self.app.close());
        }
    }
}

impl Application for Desktop<'_> {
    fn input(&mut self, input: Input, now: Duration) {
        self.app.input(input, now);
        self.serve_app();
    }

    fn advance(&mut self, now: Duration) {
        self.app.advance(now);
        self.serve_app();
    }

    fn wake(&self, now: Duration) -> Option<Duration> {
        self.app.wake(now)
    }

    fn scene(&self, reach: Size, now: Duration) -> Scene {
        self.app.scene(reach, now)
    }

    fn title_notice(&self) -> Option<String> {
        self.app.title_notice()
    }

    fn quit(&mut self) {
        self.app.quit();
        self.serve_app();
    }

    fn is_done(&self) -> bool {
        self.app.is_done()
    }
}
