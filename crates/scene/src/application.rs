//! What a front end runs.

use std::time::Duration;

use masmorra_core::{Dir, Size};

use crate::{Input, Key, Scene};

/// Takes input and gives scenes. Times are counted from any fixed moment, and never go back.
pub trait Application {
    /// Handles something that the player did.
    fn input(&mut self, input: Input, now: Duration);

    /// Lets time pass. Call it before each [`scene`](Self::scene).
    fn advance(&mut self, now: Duration);

    /// When to advance and draw again. `None` means that nothing changes until the next input.
    fn wake(&self, now: Duration) -> Option<Duration>;

    /// What there is to see, for a front end that can show at most `reach` cells of a board.
    fn scene(&self, reach: Size, now: Duration) -> Scene;

    /// What the window's or the tab's title is to begin with, while something waits for the player.
    fn title_notice(&self) -> Option<String> {
        None
    }

    /// Ends it for a reason of the front end's, such as a closed window.
    fn quit(&mut self);

    /// Whether the player has left.
    fn is_done(&self) -> bool;

    /// Handles a key that went down or, with `repeat`, one that is held and repeated itself. If it began to
    /// steer, that direction is returned, for a front end that can tell how long the key is held.
    fn press(&mut self, key: Key, repeat: bool, now: Duration) -> Option<Dir> {
        // Keys can come faster than pictures, so the scene that was last drawn may be out of date.
        let input = self.scene(Size::new(1, 1), now).input_for(key, repeat)?;
        let steered = if let Input::Steer(dir) = input { Some(dir) } else { None };
        self.input(input, now);
        steered
    }
}
