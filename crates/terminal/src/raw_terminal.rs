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
use ratatui::crossterm::style::Print;
use ratatui::crossterm::terminal::{
    self, Clear, ClearType, EnterAlternateScreen, LeaveAlternateScreen, SetTitle,
};
use ratatui::crossterm::{cursor, execute};

/// xterm's sequences to put the title aside and to bring it back, for which crossterm has no commands.
const PUSH_TITLE: &str = "\x1b[22;0t";
const POP_TITLE: &str = "\x1b[23;0t";

static IS_RAW: AtomicBool = AtomicBool::new(false);
static HAS_TITLE: AtomicBool = AtomicBool::new(false);

type Screen = ratatui::Terminal<CrosstermBackend<BufWriter<Box<dyn Write>>>>;

/// While this lives, the terminal is in raw mode and shows its alternate screen.
pub(crate) struct RawTerminal {
    /// Never dropped: its destructor prints, and so panics, when the terminal has hung up.
    screen: ManuallyDrop<Screen>,
    title: Option<String>,
}

impl RawTerminal {
    pub(crate) fn new() -> io::Result<Self> {
        // Dropping would be too late: the panic's message would vanish with the alternate screen.
        let hook = panic::take_hook();
        panic::set_hook(Box::new(move |info| {
            restore();
            hook(info);
        }));
        let screen = Screen::new(CrosstermBackend::new(BufWriter::new(output())))?;
        let raw_terminal = Self { screen: ManuallyDrop::new(screen), title: None };
        enter_raw_mode()?;
        Ok(raw_terminal)
    }

    /// Shows what `paint` puts in the buffer, and returns its result.
    pub(crate) fn draw<T>(&mut self, paint: impl FnOnce(&mut Buffer) -> T) -> io::Result<T> {
        let mut painted = None;
        self.screen.draw(|frame| painted = Some(paint(frame.buffer_mut())))?;
        Ok(painted.expect("a draw that succeeds has painted"))
    }

    /// With `None`, the terminal has its own title again.
    pub(crate) fn set_title(&mut self, title: Option<String>) -> io::Result<()> {
        if title != self.title {
            restore_title()?;
            if let Some(title) = &title {
                HAS_TITLE.store(true, Ordering::SeqCst);
                execute!(output(), Print(PUSH_TITLE), SetTitle(title))?;
            }
            self.title = title;
        }
        Ok(())
    }

    /// Makes the next draw send every cell.
    pub(crate) fn redraw_all(&mut self) -> io::Result<()> {
        self.screen.swap_buffers();
        execute!(output(), Clear(ClearType::All))
    }

    /// Stops the program, and returns when the shell continues it.
    #[cfg(unix)]
    pub(crate) fn suspend(&mut self) -> io::Result<()> {
        restore();
        self.title = None;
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

/// A terminal that cannot put a title aside is left with none, and not with one that is no longer true.
fn restore_title() -> io::Result<()> {
    if HAS_TITLE.swap(false, Ordering::SeqCst) {
        execute!(output(), SetTitle(""), Print(POP_TITLE))?;
    }
    Ok(())
}

fn restore() {
    if IS_RAW.swap(false, Ordering::SeqCst) {
        // If any of these fails the terminal is gone, and there is nothing to restore.
        restore_title().ok();
        execute!(output(), DisableFocusChange, DisableMouseCapture, LeaveAlternateScreen, cursor::Show).ok();
        terminal::disable_raw_mode().ok();
    }
}
