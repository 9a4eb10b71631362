//! Emptying and resizing the engine's table on a thread of its own. A large table takes seconds, which a search
//! with a time limit does not have.

use std::io;
use std::sync::mpsc::{self, Receiver, Sender};
use std::thread::{self, Scope};
use std::time::Duration;

use masmorra_ghosts::Engine;

/// An engine whose table is to be emptied, and the table's new size in mebibytes, if it gets one.
type Order = (Engine, Option<usize>);

pub(super) struct Workshop {
    /// `None` while it is being worked on.
    engine: Option<Engine>,
    /// A size that was asked for meanwhile.
    next_size: Option<usize>,
    orders: Sender<Order>,
    finished: Receiver<Engine>,
}

impl Workshop {
    pub(super) fn spawn<'scope>(scope: &'scope Scope<'scope, '_>, engine: Engine) -> io::Result<Self> {
        let (orders, queue) = mpsc::channel();
        let (sender, finished) = mpsc::channel();
        let work = move || queue.into_iter().try_for_each(|order| sender.send(carry_out(order)).ok());
        thread::Builder::new().spawn_scoped(scope, work)?;
        Ok(Self { engine: Some(engine), next_size: None, orders, finished })
    }

    /// An engine that is being worked on comes back empty anyway.
    pub(super) fn clear(&mut self) {
        self.order(None);
    }

    pub(super) fn resize(&mut self, mebibytes: usize) {
        self.next_size = Some(mebibytes);
        self.engine_within(Duration::ZERO);
    }

    /// The engine, if it is ready now or within about this time.
    pub(super) fn engine_within(&mut self, timeout: Duration) -> Option<&mut Engine> {
        loop {
            if self.engine.is_none() {
                self.engine = Some(self.finished.recv_timeout(timeout).ok()?);
            }
            match self.next_size.take() {
                Some(mebibytes) => self.order(Some(mebibytes)),
                None => return self.engine.as_mut(),
            }
        }
    }

    fn order(&mut self, mebibytes: Option<usize>) {
        if let Some(engine) = self.engine.take() {
            self.orders.send((engine, mebibytes)).ok();
        }
    }
}

fn carry_out((mut engine, mebibytes): Order) -> Engine {
    if let Some(mebibytes) = mebibytes {
        // The old table goes first, so that the two never add up.
        drop(engine);
        engine = Engine::new(mebibytes);
    }
    // This makes the system hand over a new table's memory too, which would otherwise slow the first search.
    engine.clear();
    engine
}
