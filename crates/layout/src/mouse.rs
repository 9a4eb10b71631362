//! What the mouse does, in the window and in a terminal alike.

use std::time::Duration;

use masmorra_core::Size;
use masmorra_scene::{Application, Input, Item, Scene, Spot, TapGuard};

use crate::Run;

/// The cells that the pointer moves to pick up a piece. A click moves less.
const PICK_UP_DISTANCE: f32 = 0.15;

/// Turns movements and clicks into an app's input. As on any desktop, a button or an entry acts when the mouse
/// button comes up on it. The board and a chart act at once, and can be dragged across.
#[derive(Default)]
pub struct Mouse {
    /// What a click would send where the pointer is.
    target: Option<Input>,
    /// Where on the board the pointer is.
    spot: Option<Spot>,
    /// The epoch of the scene that was last drawn.
    drawn_epoch: u64,
    press: Option<Press>,
    guard: TapGuard,
}

/// A mouse button that is down.
struct Press {
    target: Input,
    epoch: u64,
    /// Where it went down, if that was on a draggable piece.
    grip: Option<Spot>,
    is_carrying: bool,
}

/// The buttons of a mouse that mean something.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[allow(missing_docs)]
pub enum MouseButton {
    Left,
    Right,
}

/// How a control answers the mouse.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[allow(missing_docs)]
pub enum Highlight {
    None,
    Hovered,
    Pressed,
}

impl Mouse {
    /// Takes note of a new picture, and of what lies under the pointer in it. Returns whether the picture must be
    /// drawn again, because another control should be lit.
    pub fn see_picture(&mut self, epoch: u64, target: Option<Input>) -> bool {
        self.drawn_epoch = epoch;
        let lit_before = self.control().cloned();
        self.target = target;
        self.control() != lit_before.as_ref()
    }

    /// Moves the pointer to where a click would send `target`. Returns whether that is something new.
    pub fn move_to(&mut self, target: Option<Input>, app: &mut dyn Application, now: Duration) -> bool {
        if target == self.target {
            return false;
        }
        let is_on_board = |target: &Option<Input>| matches!(target, Some(Input::Click(_)));
        if is_on_board(&self.target) && !is_on_board(&target) {
            app.input(Input::HoverEnd, now);
        }
        self.target = target;
        let input = match (&self.press, &self.target) {
            (Some(Press { grip: Some(_), .. }), _) => None,
            (None, Some(target)) => target.hovering(),
            (Some(press), _) if press.epoch != epoch_of(app, now) => None,
            (Some(Press { target: Input::Click(_), .. }), Some(target)) => target.dragging(),
            (Some(Press { target: Input::Seek(_), .. }), Some(Input::Seek(step))) => Some(Input::Seek(*step)),
            _ => None,
        };
        if let Some(input) = input {
            app.input(input, now);
        }
        true
    }

    /// Says where on the board the pointer has moved to, if anywhere. Returns whether a piece has moved with it.
    pub fn move_over(&mut self, spot: Option<Spot>, app: &mut dyn Application, now: Duration) -> bool {
        self.spot = spot;
        let Some(press) = &mut self.press else { return false };
        let Some(grip) = press.grip else { return false };
        press.is_carrying |= spot.is_none_or(|spot| spot.distance(grip) > PICK_UP_DISTANCE);
        if press.is_carrying && press.epoch == epoch_of(app, now) {
            app.input(Input::Carry(grip.cell, spot), now);
        }
        press.is_carrying
    }

    /// A mouse button went down.
    pub fn press(&mut self, button: MouseButton, app: &mut dyn Application, now: Duration) {
        self.press = None;
        let Some(target) = self.target.clone() else { return };
        let input = match button {
            MouseButton::Left => Some(target.clone()),
            MouseButton::Right => target.marking(),
        };
        let Some(input) = input else { return };
        // Clicks can come faster than pictures, and then the target belongs to a screen that has gone.
        let epoch = epoch_of(app, now);
        if epoch != self.drawn_epoch || !self.guard.admits(epoch, now) {
            return;
        }
        // Before the click, which may bring another piece to the cell.
        let draggable = scene_of(app, now).board.map(|board| board.draggable).unwrap_or_default();
        let grip =
            self.spot.filter(|spot| input == Input::Click(spot.cell) && draggable.contains(&spot.cell));
        if !acts_on_release(&target) {
            app.input(input, now);
        }
        self.press = Some(Press { target, epoch, grip, is_carrying: false });
    }

    /// A mouse button came up.
    pub fn release(&mut self, app: &mut dyn Application, now: Duration) {
        let Some(Press { target, epoch, grip, is_carrying }) = self.press.take() else { return };
        if is_carrying && let Some(grip) = grip {
            let spot = if epoch == epoch_of(app, now) { self.spot } else { None };
            app.input(Input::Drop(grip.cell, spot), now);
            return;
        }
        let is_still_on_target = self.control() == Some(&target) && epoch == epoch_of(app, now);
        if is_still_on_target && self.guard.admits(epoch, now) {
            app.input(target, now);
        }
    }

    /// Forgets a button that is down, when its release may never be reported.
    pub fn cancel(&mut self) {
        self.press = None;
    }

    /// Turns the wheel. Positive `notches` go towards the end of a list or a chart.
    pub fn scroll(&self, notches: isize, app: &mut dyn Application, now: Duration) {
        if let Some(input) = wheel_input(&scene_of(app, now), notches) {
            app.input(input, now);
        }
    }

    /// Whether the pointer is on anything that can be clicked, other than the board.
    pub fn is_on_control(&self) -> bool {
        !matches!(self.target, None | Some(Input::Click(_)))
    }

    /// How this run should be drawn.
    pub fn highlight(&self, run: &Run) -> Highlight {
        if run.click.is_none() || run.click != self.target {
            return Highlight::None;
        }
        match &self.press {
            None => Highlight::Hovered,
            Some(press) if Some(&press.target) == run.click.as_ref() => Highlight::Pressed,
            Some(_) => Highlight::None,
        }
    }

    fn control(&self) -> Option<&Input> {
        self.target.as_ref().filter(|target| acts_on_release(target))
    }
}

fn acts_on_release(target: &Input) -> bool {
    !matches!(target, Input::Click(_) | Input::Seek(_))
}

/// The scene as it is now, with as little of its board as can be.
fn scene_of(app: &dyn Application, now: Duration) -> Scene {
    app.scene(Size::new(1, 1), now)
}

fn epoch_of(app: &dyn Application, now: Duration) -> u64 {
    scene_of(app, now).epoch
}

fn wheel_input(scene: &Scene, notches: isize) -> Option<Input> {
    let moved = |index: usize, count: usize| {
        let new_index = index.saturating_add_signed(notches).min(count.checked_sub(1)?);
        (new_index != index).then_some(new_index)
    };
    scene.active_items().iter().find_map(|item| match item {
        Item::List(list) => moved(list.chosen, list.entries.len()).map(Input::HoverEntry),
        Item::Chart(chart) => moved(chart.current, chart.values.len()).map(Input::Seek),
        _ => None,
    })
}
