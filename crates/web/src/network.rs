//! The browser's `fetch` as the app's network.

use masmorra_scene::Request;
use wasm_bindgen::prelude::wasm_bindgen;

use crate::Game;

#[wasm_bindgen(typescript_custom_section)]
const NETWORK: &str = "export interface Network {
    site: string;
    send(url: string, token: string | undefined, body: string | undefined, inbox: Inbox): void;
    randomBytes(count: number): Uint8Array;
}";

#[wasm_bindgen]
extern "C" {
    /// Sends requests to the page's own server. None of its methods throws.
    #[wasm_bindgen(typescript_type = "Network")]
    pub type Network;

    /// The address of the page.
    #[wasm_bindgen(method, getter)]
    pub(crate) fn site(this: &Network) -> String;
    #[wasm_bindgen(method, js_name = send)]
    fn start(this: &Network, url: String, token: Option<String>, body: Option<String>, inbox: Inbox);
    #[wasm_bindgen(method, js_name = randomBytes)]
    fn random(this: &Network, count: usize) -> Vec<u8>;
}

/// Where an answer goes. Freeing it says that no more will come.
#[wasm_bindgen]
pub struct Inbox(masmorra_scene::Inbox);

#[wasm_bindgen]
impl Inbox {
    /// Whether to go on reading.
    #[wasm_bindgen(js_name = isWanted)]
    pub fn is_wanted(&self) -> bool {
        self.0.is_wanted()
    }

    /// Says that the headers have come.
    #[wasm_bindgen(js_name = setStatus)]
    pub fn set_status(&self, status: u16) {
        self.0.set_status(status);
    }

    /// Adds to the body.
    pub fn push(&self, bytes: &[u8]) {
        self.0.push(bytes);
    }
}

impl masmorra_scene::Network for Network {
    fn send(&mut self, request: Request, inbox: masmorra_scene::Inbox) {
        self.start(request.url, request.bearer_token, request.body, Inbox(inbox));
    }

    fn random_bytes(&mut self) -> [u8; 16] {
        self.random(16).try_into().expect("16 bytes were asked for")
    }
}

#[wasm_bindgen]
impl Game {
    /// Says that the page's server offers online play.
    #[wasm_bindgen(js_name = findServer)]
    pub fn find_server(&mut self) {
        self.app.find_server();
    }

    /// Says that another tab has changed the storage, where it may have left a seat or a request.
    #[wasm_bindgen(js_name = storageChanged)]
    pub fn storage_changed(&mut self) {
        self.app.storage_changed();
    }

    /// Says whether another tab talks to the server for both.
    #[wasm_bindgen(js_name = setStandby)]
    pub fn set_standby(&mut self, is_on_standby: bool) {
        self.app.set_standby(is_on_standby);
    }

    /// The link to the online game that is open, if one is.
    #[wasm_bindgen(js_name = reloadLink)]
    pub fn reload_link(&self) -> Option<String> {
        self.app.reload_link()
    }
}
