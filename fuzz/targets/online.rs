//! What a server may answer to the app. The input's parts go to its latest request, one after another.
#![no_main]

use std::cell::RefCell;
use std::rc::Rc;
use std::time::Duration;

use masmorra_app::{App, Host, ghosts};
use masmorra_fuzz::tour;
use masmorra_scene::{Application, Inbox, Key, Network, Request};

const LINK: &str = "https://example.org/#game.00112233445566778899";

/// The requests that are open, and whether each is for a stream.
#[derive(Clone, Default)]
struct OpenRequests(Rc<RefCell<Vec<(Inbox, bool)>>>);

impl Network for OpenRequests {
    fn send(&mut self, request: Request, inbox: Inbox) {
        assert!(request.url.starts_with("https://example.org/api/games/"));
        self.0.borrow_mut().push((inbox, request.body.is_none()));
    }

    fn random_bytes(&mut self) -> [u8; 16] {
        [7; 16]
    }
}

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let requests = OpenRequests::default();
    let host = Host { network: Some(Box::new(requests.clone())), ..Host::default() };
    let mut app = App::open(ghosts::join(LINK.parse().unwrap()), host);
    app.advance(Duration::ZERO);
    for part in bytes.split(|&byte| byte == b'|').take(12) {
        let latest = requests.0.borrow_mut().pop();
        if let Some((inbox, is_stream)) = latest {
            inbox.set_status(if part.starts_with(b"{\"error") { 400 + part.len() as u16 % 30 } else { 200 });
            inbox.push(part);
            if is_stream && part.ends_with(b"\n") {
                requests.0.borrow_mut().push((inbox, true));
            }
        }
        app.advance(Duration::ZERO);
        app.press(Key::Enter, false, Duration::ZERO);
        app.advance(Duration::ZERO);
    }
    tour(&mut app, "d\nuygyn");
});
