//! What a game has going on apart from any screen, and how that reaches the player.

use std::any::Any;
use std::time::Duration;

use masmorra_scene::{Ink, Text};

use super::Context;

/// A part of a game that lives as long as the app, and is driven whichever screen is in front.
pub(crate) trait Background: Any {
    /// Does whatever has come in or fallen due. Returns whether the front screen may have to
    /// [catch up](super::Screen::catch_up).
    fn advance(&mut self, cx: &mut Context) -> bool;

    /// Reads again what it has stored, which another copy of the program may have changed.
    fn reload(&mut self, cx: &mut Context);

    /// When something next falls due.
    fn wake(&self, now: Duration) -> Option<Duration>;

    /// The number of games in which someone waits for the player.
    fn awaiting_player(&self) -> usize;

    /// The id of a question to ask, if ending the program now would hold up something that the player has done.
    fn leaving_question(&self) -> Option<&'static str>;
}

/// How a game stands that goes on without its screen.
#[derive(Clone)]
pub(crate) struct LiveStatus {
    /// What the first screen calls the game.
    pub(crate) name: String,
    /// A word or two, such as "your turn".
    pub(crate) label: String,
    pub(crate) awaits_player: bool,
}

/// News of a game that the player may not be looking at.
pub(crate) struct Alert {
    pub(crate) text: String,
    /// Whether a screen of this app shows the game.
    pub(crate) is_on_screen: bool,
}

impl Context {
    /// Lends a game its own background.
    pub(crate) fn with_background<B: Background, T>(
        &mut self,
        act: impl FnOnce(&mut B, &mut Self) -> T,
    ) -> T {
        self.with_backgrounds(|backgrounds, cx| {
            let own = backgrounds.iter_mut().find_map(|each| (each.as_mut() as &mut dyn Any).downcast_mut());
            act(own.expect("its game has made it, and it is not lent already"), cx)
        })
    }

    /// Whether to leave the servers to another copy of the program. That copy cannot send what could not be stored.
    pub(crate) fn is_on_standby(&self) -> bool {
        self.network.is_on_standby && !self.store.has_failed()
    }

    /// Shows the text `id` on any screen, as soon as that hides no question.
    pub(crate) fn tell(&mut self, id: &str) {
        self.told = Some(Text::new(Ink::Accent, say!(self.texts, id)));
    }

    /// Has the app tell the player, in whichever way suits what they are doing.
    pub(crate) fn raise(&mut self, alert: Alert) {
        self.alerts.push(alert);
    }

    /// Returns whether any background has changed.
    pub(super) fn advance_backgrounds(&mut self) -> bool {
        self.with_backgrounds(|backgrounds, cx| {
            let mut has_changed = false;
            for background in backgrounds {
                has_changed |= background.advance(cx);
            }
            has_changed
        })
    }

    pub(super) fn reload_backgrounds(&mut self) {
        self.with_backgrounds(|backgrounds, cx| {
            for background in backgrounds {
                background.reload(cx);
            }
        });
    }

    fn with_backgrounds<T>(&mut self, act: impl FnOnce(&mut [Box<dyn Background>], &mut Self) -> T) -> T {
        let mut backgrounds = std::mem::take(&mut self.backgrounds);
        let result = act(&mut backgrounds, self);
        self.backgrounds = backgrounds;
        result
    }
}
