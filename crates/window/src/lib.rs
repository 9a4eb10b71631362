//! The window front end: winit for the window and its input, softbuffer to show the canvas's pixels.
//!
//! This crate is a part of masmorra's programs. Its interface may change in any release.

mod handler;
mod keys;

use std::panic::{self, AssertUnwindSafe};
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};

use masmorra_scene::Application;
use winit::event_loop::EventLoop;

use crate::handler::Message;

/// Why there is no window.
#[derive(Debug, thiserror::Error)]
pub enum Error {
    /// There is nothing to open one on, so another front end may be tried.
    #[error("there is no display ({0})")]
    NoDisplay(String),
    /// The display failed.
    #[error("the window failed: {0}")]
    Failed(String),
}

/// A connection to the display, on which an app can be shown.
pub struct Display(EventLoop<Message>);

impl Display {
    /// Connects to the display. A process can do so only once.
    pub fn connect() -> Result<Self, Error> {
        // winit panics rather than fails when X11's keyboard library is missing.
        match catching_winit(|| EventLoop::with_user_event().build()) {
            Some(Ok(event_loop)) => Ok(Self(event_loop)),
            Some(Err(error)) => Err(Error::NoDisplay(without_source_location(&error.to_string()))),
            None => {
                Err(Error::NoDisplay("a system library is missing, most likely libxkbcommon-x11".to_owned()))
            }
        }
    }

    /// A function that closes the window from any thread.
    pub fn closer(&self) -> impl Fn() + Send + use<> {
        self.sender(Message::Close)
    }

    /// A function that lets the app advance, from any thread.
    pub fn waker(&self) -> impl Fn() + Send + Sync + use<> {
        self.sender(Message::Wake)
    }

    fn sender(&self, message: Message) -> impl Fn() + Send + Sync + use<> {
        let proxy = self.0.create_proxy();
        move || {
            // It fails only if the window is closed already.
            let _ = proxy.send_event(message);
        }
    }

    /// Shows the app until it is done or its window is closed.
    pub fn run(self, app: &mut dyn Application) -> Result<(), Error> {
        let mut handler = handler::Handler::new(app);
        let ran = match catching_winit(|| self.0.run_app(&mut handler)) {
            Some(ran) => ran.map_err(|error| error.to_string()),
            None => {
                // Closing the window would ask the lost display again.
                std::mem::forget(handler);
                return Err(Error::Failed("it has lost its display".to_owned()));
            }
        };
        handler.into_result().and(ran).map_err(|cause| Error::Failed(without_source_location(&cause)))
    }
}

/// winit panics where it should fail. `None` stands for that; a panic of ours goes on as usual.
fn catching_winit<T>(work: impl FnOnce() -> T) -> Option<T> {
    static WAS_OURS: AtomicBool = AtomicBool::new(false);
    let usual = panic::take_hook();
    panic::set_hook(Box::new(move |info| {
        let file = info.location().map_or("", |location| location.file());
        let is_from_winit = ["winit", "xkbcommon", "softbuffer"].iter().any(|name| file.contains(name));
        if !is_from_winit {
            WAS_OURS.store(true, Relaxed);
            usual(info);
        }
    }));
    match panic::catch_unwind(AssertUnwindSafe(work)) {
        Err(cause) if WAS_OURS.load(Relaxed) => panic::resume_unwind(cause),
        result => result.ok(),
    }
}

/// winit's messages begin "os error at FILE:LINE: ", which means nothing to a player.
fn without_source_location(message: &str) -> String {
    let cause = message.strip_prefix("os error at ").and_then(|rest| rest.split_once(": "));
    cause.map_or(message, |(_, cause)| cause).trim_end_matches('.').to_owned()
}
