//! The program's network, as the games see it. It outlives every screen, and knows no game's protocol.

use masmorra_scene::{Network, Request, Response};

pub(crate) struct NetworkAccess {
    device: Option<Box<dyn Network>>,
    site: Option<String>,
    /// Whether the site is known to be more than a static host.
    pub(super) site_has_server: bool,
    /// Whether another copy of the program, with the same storage, talks to the servers for both.
    pub(super) is_on_standby: bool,
}

impl NetworkAccess {
    pub(super) fn new(device: Option<Box<dyn Network>>, site: Option<String>) -> Self {
        Self { device, site, site_has_server: false, is_on_standby: false }
    }

    /// Whether there may be a server within reach.
    pub(crate) fn can_reach_server(&self) -> bool {
        self.device.is_some() && (self.site.is_none() || self.site_has_server)
    }

    /// The address of the page that the app runs in, which can reach no other. `None` outside a page.
    pub(crate) fn site(&self) -> Option<&str> {
        self.site.as_deref()
    }

    /// With no network, the response is closed from the start.
    pub(crate) fn send(&mut self, request: Request) -> Response {
        let response = Response::default();
        let inbox = response.inbox();
        if let Some(device) = &mut self.device {
            device.send(request, inbox);
        }
        response
    }

    /// Bytes that nobody can guess. With no network they are sent nowhere, and so are zeros.
    pub(crate) fn secret(&mut self) -> [u8; 16] {
        self.device.as_mut().map(|device| device.random_bytes()).unwrap_or_default()
    }
}
