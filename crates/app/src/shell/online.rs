//! The app's way to a server, if its program has one.

use masmorra_online::{Server, Token};
use masmorra_scene::{Network, Request, Response};

pub(crate) struct Online {
    network: Option<Box<dyn Network>>,
    only_server: Option<Server>,
    /// Whether that server is known to be more than a static host.
    is_server_found: bool,
}

impl Online {
    pub(super) fn new(network: Option<Box<dyn Network>>, only_server: Option<Server>) -> Self {
        Self { network, only_server, is_server_found: false }
    }

    pub(super) fn find_server(&mut self) {
        self.is_server_found = true;
    }

    /// Whether the menu should offer to make a game.
    pub(crate) fn is_offered(&self) -> bool {
        self.network.is_some() && (self.only_server.is_none() || self.is_server_found)
    }

    /// A page can reach no server but its own.
    pub(crate) fn only_server(&self) -> Option<&Server> {
        self.only_server.as_ref()
    }

    /// With no network, the response is closed from the start.
    pub(crate) fn send(&mut self, request: Request) -> Response {
        let response = Response::default();
        let inbox = response.inbox();
        if let Some(network) = &mut self.network {
            network.send(request, inbox);
        }
        response
    }

    /// With no network it is sent nowhere, and so need not be secret.
    pub(crate) fn new_token(&mut self) -> Token {
        self.network.as_mut().map(|network| network.random_bytes()).unwrap_or_default().into()
    }
}
