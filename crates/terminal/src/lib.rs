//! The terminal front end: crossterm for input, ratatui to send only the cells that change.
//!
//! This crate is a part of masmorra's programs. Its interface may change in any release.

mod board;
mod cells;
mod chart;
mod glyphs;
mod keys;
mod picture;
mod takeover;

use std::io::{self, IsTerminal};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError, Sender};
use std::time::{Duration, Instant};

use masmorra_core::Pos;
use masmorra_scene::{Application, Input};
use ratatui::crossterm::event::{
    self, Event, KeyCode, KeyEvent, KeyModifiers, MouseButton, MouseEvent, MouseEventKind,
};

use crate::picture::Picture;
pub use crate::picture::to_text;
use crate::takeover::Takeover;

/// The terminal that this program was started in.
pub struct Terminal {
    sender: Sender<Message>,
    messages: Receiver<Message>,
}

enum Message {
    Event(Event, Instant),
    Failed(io::Error),
    #[cfg(unix)]
    Suspend,
    Close,
}

impl Terminal {
    /// The terminal, if there is one to read keys from and draw on.
    pub fn find() -> Option<Self> {
        let can_draw = io::stdout().is_terminal() || io::stderr().is_terminal();
        let (sender, messages) = mpsc::channel();
        (io::stdin().is_terminal() && can_draw).then_some(Self { sender, messages })
    }

    /// A function that ends [`run`](Self::run) from any thread.
    pub fn closer(&self) -> impl Fn() + Send + use<> {
        let sender = self.sender.clone();
        move || drop(sender.send(Message::Close))
    }

    /// Shows the app until it is done or Ctrl-C is pressed. The terminal is put back as it was on every way
    /// out, a panic included.
    pub fn run(self, app: &mut dyn Application) -> io::Result<()> {
        let mut takeover = Takeover::begin()?;
        self.forward_events();
        #[cfg(unix)]
        self.forward_stops()?;
        let colour = std::env::var_os("NO_COLOR").is_none_or(|value| value.is_empty());
        let epoch = Instant::now();
        let mut keyboard = keys::Keyboard::default();

        while !app.is_done() {
            let now = epoch.elapsed();
            app.advance(now);
            let mut picture = None;
            takeover.draw(|buffer| {
                let scene = app.scene(Picture::reach(cells::size_of(buffer)), now);
                picture = Some(Picture::draw(&scene, buffer, colour));
            })?;

            let wait = app.wake(now).map(|wake| wake.saturating_sub(epoch.elapsed()));
            for message in self.receive(wait) {
                match message {
                    Message::Close => return Ok(()),
                    Message::Failed(error) => return Err(error),
                    #[cfg(unix)]
                    Message::Suspend => {
                        takeover.suspend()?;
                        app.input(Input::FocusLost, epoch.elapsed());
                    }
                    Message::Event(Event::Key(key), _) if is_control(key, 'c') => return Ok(()),
                    Message::Event(Event::Key(key), _) if is_control(key, 'z') => request_stop()?,
                    Message::Event(Event::Key(key), _) if is_control(key, 'l') => takeover.redraw_all()?,
                    Message::Event(Event::Key(key), at) => {
                        if let Some((key, repeat)) = keyboard.translate(key, at) {
                            app.press(key, repeat, epoch.elapsed());
                        }
                    }
                    Message::Event(Event::Mouse(mouse), _) => {
                        if let Some(input) = picture.as_ref().and_then(|picture| mouse_input(mouse, picture))
                        {
                            app.input(input, epoch.elapsed());
                        }
                    }
                    Message::Event(Event::FocusLost, _) => app.input(Input::FocusLost, epoch.elapsed()),
                    Message::Event(..) => {}
                }
            }
        }
        Ok(())
    }

    /// Reading blocks, so it has a thread of its own, and a still screen needs no polling.
    fn forward_events(&self) {
        let sender = self.sender.clone();
        std::thread::spawn(move || {
            loop {
                let message =
                    event::read().map_or_else(Message::Failed, |event| Message::Event(event, Instant::now()));
                let failed = matches!(message, Message::Failed(_));
                if sender.send(message).is_err() || failed {
                    return;
                }
            }
        });
    }

    #[cfg(unix)]
    fn forward_stops(&self) -> io::Result<()> {
        let (sender, mut stops) =
            (self.sender.clone(), signal_hook::iterator::Signals::new([signal_hook::consts::SIGTSTP])?);
        std::thread::spawn(move || stops.forever().try_for_each(|_| sender.send(Message::Suspend).ok()));
        Ok(())
    }

    /// Waits for a message, at most so long, and takes those that are queued behind it too.
    fn receive(&self, wait: Option<Duration>) -> Vec<Message> {
        let first = match wait {
            Some(wait) => self.messages.recv_timeout(wait),
            None => self.messages.recv().map_err(RecvTimeoutError::from),
        };
        first.into_iter().chain(self.messages.try_iter().take(256)).collect()
    }
}

fn mouse_input(mouse: MouseEvent, picture: &Picture) -> Option<Input> {
    let click = picture.click(Pos::new(mouse.column.into(), mouse.row.into()))?;
    match mouse.kind {
        MouseEventKind::Down(MouseButton::Left) => Some(click),
        MouseEventKind::Down(MouseButton::Right) => click.marking(),
        MouseEventKind::Drag(_) => click.dragging(),
        MouseEventKind::Moved => click.hovering(),
        _ => None,
    }
}

fn is_control(key: KeyEvent, letter: char) -> bool {
    key.is_press() && key.code == KeyCode::Char(letter) && key.modifiers.contains(KeyModifiers::CONTROL)
}

/// Does what Ctrl-Z does outside raw mode. The shell waits for a whole pipeline, so all of it must stop.
fn request_stop() -> io::Result<()> {
    #[cfg(unix)]
    rustix::process::kill_current_process_group(rustix::process::Signal::TSTP)?;
    Ok(())
}
