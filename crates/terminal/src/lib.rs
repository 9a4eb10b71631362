//! The terminal front end: crossterm for input, ratatui to send only the cells that change.
//!
//! This crate is a part of masmorra's programs. Its interface may change in any release.

mod board;
mod cells;
mod chart;
mod glyphs;
mod key_repeat;
mod keys;
mod picture;
mod raw_terminal;

use std::io::{self, IsTerminal};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError, Sender};
use std::time::{Duration, Instant};

use masmorra_core::Pos;
use masmorra_layout::{Mouse, MouseButton};
use masmorra_scene::{Application, Input};
use ratatui::crossterm::event::{self, Event, KeyCode, KeyEvent, KeyModifiers, MouseEvent, MouseEventKind};

use crate::picture::Picture;
pub use crate::picture::to_text;
use crate::raw_terminal::RawTerminal;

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
    Wake,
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
        move || {
            // It fails only if the terminal is closed already.
            let _ = sender.send(Message::Close);
        }
    }

    /// A function that lets the app advance, from any thread.
    pub fn waker(&self) -> impl Fn() + Send + Sync + use<> {
        let sender = self.sender.clone();
        move || {
            let _ = sender.send(Message::Wake);
        }
    }

    /// Shows the app until it is done or Ctrl-C is pressed. The terminal is put back as it was on every way
    /// out, a panic included.
    pub fn run(self, app: &mut dyn Application) -> io::Result<()> {
        let mut terminal = RawTerminal::new()?;
        self.forward_events();
        #[cfg(unix)]
        self.forward_stop_signals()?;
        let colour = std::env::var_os("NO_COLOR").is_none_or(|value| value.is_empty());
        let start = Instant::now();
        let mut keyboard = keys::Keyboard::default();
        let mut mouse = Mouse::default();
        let mut pointer = None;

        while !app.is_done() {
            let now = start.elapsed();
            app.advance(now);
            terminal.set_title(app.title_notice().map(|notice| format!("{notice} - masmorra")))?;
            let picture = terminal.draw(|buffer| {
                let scene = app.scene(Picture::reach(cells::size_of(buffer)), now);
                Picture::draw(&scene, &mouse, buffer, colour)
            })?;
            if mouse.see_picture(picture.epoch, pointer.and_then(|pointer| picture.click(pointer))) {
                continue;
            }

            let wait = app.wake(now).map(|wake| wake.saturating_sub(start.elapsed()));
            for message in self.receive(wait) {
                match message {
                    Message::Close => return Ok(()),
                    Message::Failed(error) => return Err(error),
                    #[cfg(unix)]
                    Message::Suspend => {
                        terminal.suspend()?;
                        app.input(Input::FocusLost, start.elapsed());
                    }
                    Message::Event(Event::Key(key), _) if is_control(key, 'c') => return Ok(()),
                    Message::Event(Event::Key(key), _) if is_control(key, 'z') => request_stop()?,
                    Message::Event(Event::Key(key), _) if is_control(key, 'l') => terminal.redraw_all()?,
                    Message::Event(Event::Key(key), at) => {
                        if let Some((key, repeat)) = keyboard.translate(key, at) {
                            app.press(key, repeat, start.elapsed());
                        }
                    }
                    Message::Event(Event::Mouse(event), _) => {
                        let pos = Pos::new(event.column.into(), event.row.into());
                        pointer = Some(pos);
                        // A release outside the terminal is never reported.
                        if matches!(event.kind, MouseEventKind::Moved | MouseEventKind::Down(_)) {
                            mouse.cancel();
                        }
                        let target = picture.click(pos);
                        let spot =
                            if let Some(Input::Click(cell)) = target { Some(cell.into()) } else { None };
                        mouse.move_to(target, app, start.elapsed());
                        mouse.move_over(spot, app, start.elapsed());
                        handle_buttons(event, &mut mouse, app, start.elapsed());
                    }
                    Message::Event(Event::FocusLost, _) => {
                        mouse.cancel();
                        app.input(Input::FocusLost, start.elapsed());
                    }
                    Message::Event(Event::FocusGained, _) => app.input(Input::FocusGained, start.elapsed()),
                    Message::Event(..) | Message::Wake => {}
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
    fn forward_stop_signals(&self) -> io::Result<()> {
        let sender = self.sender.clone();
        let mut stops = signal_hook::iterator::Signals::new([signal_hook::consts::SIGTSTP])?;
        std::thread::spawn(move || {
            for _ in stops.forever() {
                if sender.send(Message::Suspend).is_err() {
                    return;
                }
            }
        });
        Ok(())
    }

    /// Waits up to `wait` for a message, and takes those that are queued behind it too.
    fn receive(&self, wait: Option<Duration>) -> Vec<Message> {
        let first = match wait {
            Some(wait) => self.messages.recv_timeout(wait),
            None => self.messages.recv().map_err(RecvTimeoutError::from),
        };
        first.into_iter().chain(self.messages.try_iter().take(256)).collect()
    }
}

fn handle_buttons(event: MouseEvent, mouse: &mut Mouse, app: &mut dyn Application, now: Duration) {
    match event.kind {
        MouseEventKind::Down(event::MouseButton::Left) => mouse.press(MouseButton::Left, app, now),
        MouseEventKind::Down(event::MouseButton::Right) => mouse.press(MouseButton::Right, app, now),
        MouseEventKind::Up(_) => mouse.release(app, now),
        MouseEventKind::ScrollDown => mouse.scroll(1, app, now),
        MouseEventKind::ScrollUp => mouse.scroll(-1, app, now),
        _ => {}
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
