//! Playing cues and music on the machine's sound device, from a thread that the game never waits for.

mod mixer;
#[cfg_attr(target_os = "linux", path = "pulse.rs")]
#[cfg_attr(not(target_os = "linux"), path = "native.rs")]
mod output;

use std::sync::mpsc::{self, Receiver, SyncSender};
use std::time::{Duration, Instant};
use std::{iter, thread};

use masmorra_scene::{Cue, Tune};
use mixer::Mixer;
use output::Output;

use crate::RATE;

/// Samples between the mixer and the ear: 40 ms. Fewer would crackle on a busy machine.
const BUFFER: usize = RATE as usize / 25;
/// A device that is silent for this long has hung.
const DEVICE_TIMEOUT: Duration = Duration::from_secs(3);
/// How long the device stays open after the last sound, so that it is not reopened for every step.
const IDLE_TIMEOUT: Duration = Duration::from_secs(2);
/// A cue that is later than this no longer belongs to what is on the screen.
const STALE: Duration = Duration::from_millis(400);
/// Requests that may wait for the thread.
const BACKLOG: usize = 64;

enum Request {
    /// A cue, and when it was given.
    Cue(Cue, Instant),
    Tune(Option<Tune>),
}

/// Plays cues and music if the machine can, and is silent if it cannot. Nothing is opened before the first sound.
#[derive(Debug, Default)]
pub struct Speaker {
    requests: Option<SyncSender<Request>>,
    /// The last that the thread was told of.
    tune: Option<Tune>,
}

impl Speaker {
    /// Mixes the cue into whatever is sounding. It never blocks.
    pub fn play(&mut self, cue: Cue) {
        self.send(Request::Cue(cue, Instant::now()));
    }

    /// Changes to this tune or to none, unless that is playing. It never blocks, so call it after every input:
    /// a thread that is behind misses a change, and gets it at the next call.
    pub fn set_tune(&mut self, tune: Option<Tune>) {
        if tune != self.tune && self.send(Request::Tune(tune)) {
            self.tune = tune;
        }
    }

    /// Whether there was room for the request.
    fn send(&mut self, request: Request) -> bool {
        let requests = self.requests.get_or_insert_with(|| {
            let (sender, receiver) = mpsc::sync_channel(BACKLOG);
            // Never joined, so that a hung device cannot hold up the program's exit.
            let _ = thread::Builder::new().name("sound".into()).spawn(move || serve(&receiver));
            sender
        });
        requests.try_send(request).is_ok()
    }
}

impl Drop for Speaker {
    fn drop(&mut self) {
        self.set_tune(None);
    }
}

impl Request {
    fn is_stale(&self) -> bool {
        matches!(self, Self::Cue(cue, given) if given.elapsed().saturating_sub(cue.delay) > STALE)
    }

    fn apply(self, mixer: &mut Mixer) {
        match self {
            _ if self.is_stale() => {}
            Self::Cue(cue, given) => {
                mixer.add(Cue { delay: cue.delay.saturating_sub(given.elapsed()), ..cue })
            }
            Self::Tune(tune) => mixer.set_tune(tune),
        }
    }
}

/// Opens the device anew after each silence or failure, which finds one that has changed or come back.
fn serve(requests: &Receiver<Request>) {
    let mut mixer = Mixer::default();
    for first in requests {
        // The device may be missing now, and the tune must be right when it comes back.
        if let Request::Tune(tune) = first {
            mixer.set_tune(tune);
        }
        if first.is_stale() || matches!(first, Request::Tune(None)) {
            continue;
        }
        if let Some(mut output) = Output::open() {
            play_until_quiet(&mut output, &mut mixer, first, requests);
            mixer.clear();
        }
    }
}

/// Returns after a silence, or as soon as the device fails.
fn play_until_quiet(
    output: &mut Output,
    mixer: &mut Mixer,
    first: Request,
    requests: &Receiver<Request>,
) -> Option<()> {
    let later = iter::from_fn(|| requests.recv_timeout(IDLE_TIMEOUT).ok());
    for request in iter::once(first).chain(later) {
        request.apply(mixer);
        while !mixer.is_silent() {
            let room = output.wait_for_room()?;
            for request in requests.try_iter().take(BACKLOG) {
                request.apply(mixer);
            }
            output.write(&mixer.take(room))?;
        }
        // PipeWire plays only whole blocks, and would keep the sound's last samples until the next.
        let room = output.wait_for_room()?;
        output.write(&mixer.take(room))?;
    }
    Some(())
}
