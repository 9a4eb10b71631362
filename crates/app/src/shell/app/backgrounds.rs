//! How the app drives the games' backgrounds, and passes their alerts on to the player.

use masmorra_scene::{Ink, Sound, Text};

use super::App;
use crate::shell::store::NOTIFICATIONS;
use crate::shell::{Alert, Role};

impl App {
    /// Says that another copy of the program has written to the storage.
    pub fn storage_changed(&mut self) {
        self.cx.reload_backgrounds();
    }

    /// Says whether another copy of the program talks to the servers for both. This one then follows the storage.
    pub fn set_standby(&mut self, is_on_standby: bool) {
        self.cx.network.is_on_standby = is_on_standby;
    }

    /// Says that the system will not show notifications, which turns them off.
    pub fn refuse_notifications(&mut self) {
        self.cx.change_setting(&NOTIFICATIONS, &false);
        self.cx.remark("notifications-refused");
        self.with_front(|screen, cx| screen.catch_up(cx));
    }

    /// The news for a player who is away and has asked to be notified, since the last call.
    pub fn take_notifications(&mut self) -> Vec<String> {
        std::mem::take(&mut self.notifications)
    }

    /// A screen that catches up may give a background more to do.
    pub(super) fn advance_backgrounds(&mut self) {
        while !self.is_done && self.cx.advance_backgrounds() {
            self.with_front(|screen, cx| screen.catch_up(cx));
        }
        for alert in std::mem::take(&mut self.cx.alerts) {
            self.announce(alert);
        }
        self.news = self.cx.told.take().or(self.news.take());
        self.report_storage();
    }

    /// A player who is looking at the game needs no alert.
    fn announce(&mut self, alert: Alert) {
        // Older news would hide what the game on the screen has to say.
        let is_news = !alert.is_on_screen && self.front().role() != Role::Menu;
        self.news = is_news.then(|| Text::new(Ink::Accent, &alert.text));
        if alert.is_on_screen && !self.is_away {
            return;
        }
        self.cx.sound(Sound::Chime);
        if self.is_away && self.cx.can_notify && self.cx.setting(&NOTIFICATIONS) {
            self.notifications.push(alert.text);
        }
    }
}
