//! What the page tells a player who is looking elsewhere: the tab's title, and notifications.

use masmorra_scene::Application;
use wasm_bindgen::prelude::wasm_bindgen;

use crate::Game;

#[wasm_bindgen]
impl Game {
    /// What the tab's title is to begin with, while something waits for the player.
    #[wasm_bindgen(js_name = titleNotice)]
    pub fn title_notice(&self) -> Option<String> {
        self.app.title_notice()
    }

    /// The texts of the notifications that have come up since the last call.
    #[wasm_bindgen(js_name = takeNotifications)]
    pub fn take_notifications(&mut self) -> Vec<String> {
        self.app.take_notifications()
    }

    /// Says that the browser will not show notifications.
    #[wasm_bindgen(js_name = refuseNotifications)]
    pub fn refuse_notifications(&mut self) {
        self.app.refuse_notifications();
    }
}
