//! How the app reaches a server. The program around it decides by what means.

use std::sync::{Arc, Mutex, MutexGuard, PoisonError, Weak};

/// The most bytes that may wait for the app to read them. A server of ours sends far fewer.
const MAX_UNREAD_BYTES: usize = 1 << 20;

/// Sends HTTP requests, and never waits.
pub trait Network {
    /// Starts a request. Whenever it has written to the inbox, the program lets the app advance.
    fn send(&mut self, request: Request, inbox: Inbox);

    /// Bytes that nobody can guess.
    fn random_bytes(&mut self) -> [u8; 16];
}

/// A POST of JSON if it has a body, and otherwise a GET whose answer may go on for ever.
#[derive(Clone, PartialEq, Eq)]
#[allow(missing_docs)]
pub struct Request {
    pub url: String,
    pub bearer_token: Option<String>,
    pub body: Option<String>,
}

/// What has come of a request so far.
#[derive(Default)]
pub struct Received {
    /// `None` until the headers have come, and for ever if the server cannot be reached.
    pub status: Option<u16>,
    /// The reader may take from its front.
    pub body: Vec<u8>,
    /// Whether no more will come, for whatever reason.
    pub is_closed: bool,
    /// Whether the reason is TLS, as with a certificate that is not trusted.
    pub is_insecure: bool,
}

/// The app's end of a request. Dropping it says that the answer is no longer wanted.
#[derive(Default)]
pub struct Response(Arc<Mutex<Received>>);

/// The program's end. Dropping it closes the response.
pub struct Inbox(Weak<Mutex<Received>>);

impl Response {
    /// The other end.
    pub fn inbox(&self) -> Inbox {
        Inbox(Arc::downgrade(&self.0))
    }

    /// What has come so far.
    pub fn received(&self) -> MutexGuard<'_, Received> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

impl Inbox {
    /// Whether to go on reading.
    pub fn is_wanted(&self) -> bool {
        self.0.upgrade().is_some_and(|shared| !Response(shared).received().is_closed)
    }

    /// Says that the headers have come.
    pub fn set_status(&self, status: u16) {
        self.update(|received| received.status = Some(status));
    }

    /// Says that no secure connection could be made.
    pub fn set_insecure(&self) {
        self.update(|received| received.is_insecure = true);
    }

    /// Adds to the body.
    pub fn push(&self, bytes: &[u8]) {
        self.update(|received| {
            received.is_closed |= received.body.len() + bytes.len() > MAX_UNREAD_BYTES;
            if !received.is_closed {
                received.body.extend_from_slice(bytes);
            }
        });
    }

    fn update(&self, change: impl FnOnce(&mut Received)) {
        if let Some(shared) = self.0.upgrade() {
            change(&mut Response(shared).received());
        }
    }
}

impl Drop for Inbox {
    fn drop(&mut self) {
        self.update(|received| received.is_closed = true);
    }
}
