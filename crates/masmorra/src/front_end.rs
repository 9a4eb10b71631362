//! Shows an app in a window or in the terminal, and saves its record.

use std::path::{Path, PathBuf};

use masmorra_app::{App, Notice};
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
    /// Runs the app. `source` is the file that its game came from.
    pub(crate) fn show(&self, mut app: App, source: Option<&Path>) -> Result {
        let target = Target::reserve(self.record.as_deref(), source)?;
        let save = |app: &App| {
            target.as_ref().and_then(|target| Some(target.write(app.record()?))).unwrap_or(Ok(()))
        };
        let shown = FrontEnd::find(self.terminal)?.run(&mut app, |app, notice| {
            if notice == Notice::GameOver {
                // Only a precaution: the save below tries again, and reports.
                save(app).ok();
            }
        });
        save(&app).and(shown)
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

    pub(crate) fn run(self, app: &mut App, mut on_notice: impl FnMut(&App, Notice)) -> Result {
        let on_change = &mut |app: &mut App| {
            app.take_notices().into_iter().for_each(|notice| on_notice(app, notice));
            app.take_jobs().into_iter().for_each(|job| drop(std::thread::spawn(|| job.run())));
        };
        match self {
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
        }
    }
}
