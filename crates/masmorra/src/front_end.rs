//! Shows an app in a window or in the terminal, and saves its record.

use std::path::{Path, PathBuf};
use std::time::Instant;

use masmorra_app::{App, Host, Language, Launch, Notice};
use masmorra_core::text::printable;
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
}

impl PlayArgs {
    /// `source` is the file that the game came from.
    pub(crate) fn show(&self, launch: Launch, source: Option<&Path>) -> Result {
        let target = Target::reserve(self.record.as_deref(), source)?;
        let save = |app: &App| {
            target.as_ref().and_then(|target| Some(target.write(app.record()?))).unwrap_or(Ok(()))
        };
        let (front_end, mut app) = (FrontEnd::find(self.terminal)?, open(launch));
        // A display that goes away can end the process, so the file is kept up to date. This is only a
        // precaution: the save below tries again, and reports.
        let precaution = self.record.as_deref().map(Target::in_batch).filter(|target| !target.is_stream());
        let mut rested_at = Instant::now();
        let shown = front_end.run(&mut app, |app, notice| {
            let start = Instant::now();
            let is_due = matches!(notice, Notice::GameOver | Notice::Quit)
                || notice == Notice::Changed && start >= rested_at;
            if let Some(target) = precaution.as_ref().filter(|_| is_due) {
                app.record().map(|record| target.write(record));
                // A huge map's record is written seldom, so that it takes a small share of the time.
                rested_at = start + 20 * start.elapsed();
            }
        });
        save(&app).and(shown)
    }
}

/// A host that offers only the system's language.
pub(crate) fn plain_host() -> Host {
    let mut host = Host::default();
    host.language =
        sys_locale::get_locale().and_then(|locale| Language::of_locale(&locale)).unwrap_or_default();
    host
}

/// The app with sound, and with the player's settings and saved games.
pub(crate) fn open(launch: Launch) -> App {
    let mut host = plain_host();
    (host.audible, host.copy) = (true, std::process::id());
    match Folders::usual() {
        Ok(folders) => host.storage = Some(Box::new(folders)),
        Err(error) => remark!("warning: nothing will be saved: {}", io_cause(&error)),
    }
    App::open(launch, host)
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

    pub(crate) fn run(self, app: &mut App, mut on_notice: impl FnMut(&App, Notice)) -> Result {
        let (mut speaker, mut troubles) = (Speaker::default(), Vec::new());
        let on_change = &mut |app: &mut App| {
            app.take_cues().into_iter().for_each(|cue| speaker.play(cue));
            app.take_notices().into_iter().for_each(|notice| on_notice(app, notice));
            app.take_jobs().into_iter().for_each(|job| drop(std::thread::spawn(|| job.run())));
            if app.is_done() {
                troubles.extend(app.close());
            }
        };
        let shown = match self {
            Self::Window(display) => {
                interrupt::defer_and_call(display.closer());
                display.run(app, on_change).map_err(Failure::usage)
            }
            Self::Terminal(terminal) => {
                interrupt::defer_and_call(terminal.closer());
                terminal
                    .run(app, on_change)
                    .map_err(|error| Failure::Usage(format!("the terminal failed: {}", io_cause(&error))))
            }
        };
        for trouble in troubles.into_iter().chain(app.close()) {
            remark!("warning: {}", printable(&trouble));
        }
        shown
    }
}
