//! What the app asks of each screen.

use std::rc::Rc;
use std::time::Duration;

use masmorra_scene::{Input, Item, Scene, Tune};

use super::{AnyPlaythrough, Context, Frame, SaveStore, Share, Texts};

pub(crate) trait Screen {
    /// Called whenever the screen comes to the front.
    fn enter(&mut self, _cx: &mut Context) {}

    /// A command comes only while the screen's scene offers it.
    fn input(&mut self, input: Input, cx: &mut Context);

    /// Does whatever has fallen due by `cx.now`.
    fn advance(&mut self, _cx: &mut Context) {}

    /// Called when something that it may show has changed outside it, as in a [background](super::Background).
    fn catch_up(&mut self, _cx: &mut Context) {}

    /// When something next falls due.
    fn wake(&self, _now: Duration) -> Option<Duration> {
        None
    }

    /// When an animation next changes the picture.
    fn next_frame(&self, _now: Duration) -> Option<Duration> {
        None
    }

    fn scene(&self, frame: &Frame) -> Scene;

    /// The pages of help: the rules, and then the keys.
    fn help(&self, texts: &Texts) -> Vec<Vec<Item>>;

    fn role(&self) -> Role {
        Role::Game
    }

    /// How many steps back it takes to reach the screen's own first page.
    fn depth(&self) -> usize {
        0
    }

    /// The id of a question to ask, if one slip of the finger must not end the program just now.
    fn leaving_question(&self) -> Option<&'static str> {
        None
    }

    /// The game on the screen.
    fn game(&self) -> Option<&dyn AnyPlaythrough> {
        None
    }

    fn tune(&self) -> Tune {
        self.game().map_or(Tune::Title, AnyPlaythrough::tune)
    }

    /// What the player would want to send to someone just now.
    fn share(&self) -> Option<Share> {
        self.game().map(AnyPlaythrough::share)
    }

    /// A link that opens the screen again, for a page to keep as its address.
    fn reload_link(&self) -> Option<String> {
        None
    }

    /// Stores what has [changed](Context::changed).
    fn save(&mut self, store: &mut SaveStore) {
        if let Some(game) = self.game() {
            game.save(store);
        }
    }
}

/// A screen's place in the stack.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Role {
    Menu,
    /// Starts games to try out, and stays below them.
    Editor,
    /// A game, a replay, or a step on the way to one.
    Game,
}

/// A screen to open.
#[derive(Clone)]
pub struct Launch(Rc<ScreenBuilder>);

type ScreenBuilder = dyn Fn(&mut Context) -> Box<dyn Screen>;

impl Launch {
    pub(crate) fn new(build: impl Fn(&mut Context) -> Box<dyn Screen> + 'static) -> Self {
        Self(Rc::new(build))
    }

    pub(crate) fn screen(&self, cx: &mut Context) -> Box<dyn Screen> {
        (self.0)(cx)
    }
}
