//! `masmorra ghosts play --engine`: a person against a UGI program, which a thread of its own talks to.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::sync::mpsc::{self, Receiver};
use std::thread;
use std::time::Duration;

use masmorra_app::ghosts::{self, EngineAnswer, Players};
use masmorra_core::{Seat, Session};
use masmorra_ghosts::{Ghosts, Variant};
use masmorra_ugi::{ActionLimit, EngineSpec, MatchPlayer, PlayerError, TimeControl};

use crate::failure::{Failure, Result};
use crate::front_end::PlayArgs;
use crate::interrupt;
use crate::style::DIM;

/// How late an answer may be. A program may first have to load a large library.
const TIMEOUT: Duration = Duration::from_secs(30);

pub(super) struct OutsideEngine {
    pub(super) command: String,
    pub(super) movetime: Duration,
    pub(super) seat: Seat,
}

impl OutsideEngine {
    pub(super) fn play(self, players: Players, variant: Variant, play: &PlayArgs) -> Result {
        let spec = EngineSpec::Command(self.command);
        let control = TimeControl { limit: ActionLimit::Time(self.movetime), timeout: TIMEOUT };
        let is_over = AtomicBool::new(false);
        let stop = || is_over.load(Relaxed) || interrupt::requested();
        interrupt::defer();
        // What it prints would spoil a terminal's screen, so the last of that is shown afterwards.
        let mut engine = MatchPlayer::new(&spec, control, None, &stop);
        if let Err(error) = engine.start(variant) {
            close(engine);
            return Err(Failure::Usage(format!("`{spec}` {error}")));
        }

        let (sender, requests) = mpsc::channel();
        let launch = ghosts::against_engine(players, variant, self.seat, move |session| {
            let answer = EngineAnswer::default();
            sender.send((session, Arc::clone(&answer))).ok();
            answer
        });
        let shown = thread::scope(|scope| {
            let answering = thread::Builder::new()
                .spawn_scoped(scope, || answer_requests(&mut engine, requests))
                .map_err(Failure::thread)?;
            // The app is dropped with its sender, which ends the thread.
            let shown = play.show(launch, None);
            is_over.store(true, Relaxed);
            for failure in answering.join().unwrap_or_else(|panic| std::panic::resume_unwind(panic)) {
                remark!("warning: the engine {failure}");
            }
            shown
        });
        close(engine);
        shown
    }
}

fn close(engine: MatchPlayer) {
    for line in engine.close() {
        remark!("{DIM}[engine]{DIM:#} {line}");
    }
}

/// Returns the engine's failures, which cannot be printed while the game has the terminal.
fn answer_requests(
    engine: &mut MatchPlayer,
    requests: Receiver<(Session<Ghosts>, EngineAnswer)>,
) -> Vec<PlayerError> {
    let mut failures = Vec::new();
    for (mut session, answer) in requests {
        let action = match engine.act(&mut session) {
            Ok(()) => session.record().actions.last().copied(),
            Err(PlayerError::Stopped) => break,
            Err(failure) => {
                failures.push(failure);
                None
            }
        };
        answer.get_or_init(|| action);
    }
    failures
}
