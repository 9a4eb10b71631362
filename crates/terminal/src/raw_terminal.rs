//! Putting the terminal in raw mode, and restoring it.

use std::io::{self, BufWriter, IsTerminal, Write};
use std::mem::ManuallyDrop;
use std::panic;
use std::sync::atomic::{AtomicBool, Ordering};

use ratatui::backend::CrosstermBackend;
use ratatui::buffer::Buffer;
use ratatui::crossterm::event::{
    DisableFocusChange, DisableMouseCapture, EnableFocusChange, EnableMouseCapture,
};
use ratatui::crossterm::terminal::{self, Clear, ClearType, EnterAlternateScreen, LeaveAlternateScreen};
use ratatui::crossterm::{cursor, execute};

static IS_RAW: AtomicBool = AtomicBool::new(false);

type Screen = ratatui::Terminal<CrosstermBackend<BufWriter<Box<dyn Write>>>>;

/// While this lives, the terminal is in raw mode and shows its alternate screen.
pub(crate) struct RawTerminal(
    /// Never dropped: its destructor prints, and so panics, when the terminal has hung up.
    ManuallyDrop<Screen>,
);

impl RawTerminal {
    pub(crate) fn new() -> io::Result<Self> {
        // Dropping would be too late: the panic's message would vanish with the alternate screen.
        let hook = panic::take_hook();
        panic::set_hook(Box::new(move |info| {
            restore();
            hook(info);
        }));
        let raw_terminal =
            Self(ManuallyDrop::new(Screen::new(CrosstermBackend::new(BufWriter::new(output())))?));
        enter_raw_mode()?;
        Ok(raw_terminal)
    }

    /// Shows what `paint` puts in the buffer, and returns its result.
    pub(crate) fn draw<T>(&mut self, paint: impl FnOnce(&mut Buffer) -> T) -> io::Result<T> {
        let mut painted = None;
        self.0.draw(|frame| painted = Some(paint(frame.buffer_mut())))?;
        Ok(painted.expect("a draw that succeeds has painted"))
    }

    /// Makes the next draw send every cell.
    pub(crate) fn redraw_all(&mut self) -> io::Result<()> {
        self.0.swap_buffers();
        execute!(output(), Clear(ClearType::All))
    }

    /// Stops the program, and returns when the shell continues it.
    #[cfg(unix)]
    pub(crate) fn suspend(&mut self) -> io::Result<()> {
        restore();
        signal_hook::low_level::emulate_default_handler(signal_hook::consts::SIGTSTP)?;
        enter_raw_mode()?;
        self.redraw_all()
    }
}

impl Drop for RawTerminal {
    fn drop(&mut self) {
        restore();
    }
}

/// Standard output, unless that is piped to a program that wants only the results.
fn output() -> Box<dyn Write> {
    if io::stdout().is_terminal() { Box::new(io::stdout()) } else { Box::new(io::stderr()) }
}

fn enter_raw_mode() -> io::Result<()> {
    IS_RAW.store(true, Ordering::SeqCst);
    terminal::enable_raw_mode()?;
    execute!(
        output(),
        EnterAlternateScreen,
        Clear(ClearType::All),
        EnableMouseCapture,
        EnableFocusChange,
        cursor::Hide
    )
}

fn restore() {
    if IS_RAW.swap(false, Ordering::SeqCst) {
        // If either fails the terminal is gone, and there is nothing to restore.
        execute!(output(), DisableFocusChange, DisableMouseCapture, LeaveAlternateScreen, cursor::Show).ok();
        terminal::disable_raw_mode().ok();
    }
}
