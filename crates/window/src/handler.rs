//! The window's event handler. It sleeps until there is input or the app asks to be woken.

use std::error::Error;
use std::num::NonZeroU32;
use std::rc::Rc;
use std::time::{Duration, Instant};

use masmorra_canvas::{Canvas, PICTURE_SIZE};
use masmorra_core::{Dir, Pos, Size};
use masmorra_layout::{Mouse, MouseButton};
use masmorra_scene::{Application, Input, Key};
use softbuffer::{Context, Surface};
use winit::application::ApplicationHandler;
use winit::dpi::PhysicalSize;
use winit::event::{self, ElementState, Ime, KeyEvent, MouseScrollDelta, WindowEvent};
use winit::event_loop::{ActiveEventLoop, ControlFlow};
use winit::keyboard::{ModifiersState, PhysicalKey};
use winit::window::{CursorIcon, Icon, UserAttentionType, Window, WindowId};

use crate::keys;

/// The pixels of a touchpad's scroll that count as a notch of a wheel.
const NOTCH_PIXELS: f32 = 40.0;

/// What another thread can tell the window.
#[derive(Clone, Copy)]
pub(crate) enum Message {
    Close,
    Wake,
}

pub(crate) struct Handler<'a> {
    app: &'a mut dyn Application,
    canvas: Canvas,
    surface: Option<Surface<Rc<Window>, Rc<Window>>>,
    /// The title of the screen that was last drawn.
    title: String,
    title_notice: Option<String>,
    /// As last reported. Asking the window panics if the display has gone.
    size: PhysicalSize<u32>,
    start: Instant,
    /// When the app is next due to advance.
    due: Option<Duration>,
    mouse: Mouse,
    /// Where the mouse is, while it is over the window.
    pointer: Option<Pos>,
    cursor_icon: CursorIcon,
    /// The part of a notch that the wheel has turned since the last whole one.
    wheel_remainder: f32,
    modifiers: ModifiersState,
    focused: bool,
    /// Whether a field takes the keys. Only then is the input method on, since it would swallow a game's keys.
    is_typing: bool,
    /// Steering keys that are down. A key may type something else by the time that it comes up.
    held: Vec<(PhysicalKey, Dir)>,
    failure: Option<String>,
}

impl<'a> Handler<'a> {
    pub(crate) fn new(app: &'a mut dyn Application) -> Self {
        Self {
            app,
            canvas: Canvas::default(),
            surface: None,
            title: "masmorra".to_owned(),
            title_notice: None,
            size: PhysicalSize::default(),
            start: Instant::now(),
            due: Some(Duration::ZERO),
            mouse: Mouse::default(),
            pointer: None,
            cursor_icon: CursorIcon::Default,
            wheel_remainder: 0.0,
            modifiers: ModifiersState::empty(),
            focused: false,
            is_typing: false,
            held: Vec::new(),
            failure: None,
        }
    }

    pub(crate) fn into_result(self) -> Result<(), String> {
        self.failure.map_or(Ok(()), Err)
    }

    fn open(&mut self, event_loop: &ActiveEventLoop) -> Result<(), Box<dyn Error>> {
        let (side, icon) = self.canvas.icon();
        let attributes = Window::default_attributes()
            .with_title(&self.title)
            .with_inner_size(first_size(event_loop))
            .with_window_icon(Icon::from_rgba(icon, side, side).ok());
        // Wayland knows a window by this name, and X11 takes it as the class.
        #[cfg(target_os = "linux")]
        let attributes = winit::platform::wayland::WindowAttributesExtWayland::with_name(
            attributes, "masmorra", "masmorra",
        );
        let window = Rc::new(event_loop.create_window(attributes)?);
        self.size = window.inner_size();
        self.surface = Some(Surface::new(&Context::new(Rc::clone(&window))?, window)?);
        Ok(())
    }

    fn draw(&mut self) -> Result<(), Box<dyn Error>> {
        let Some(surface) = &mut self.surface else { return Ok(()) };
        let window = Rc::clone(surface.window());
        let PhysicalSize { width, height } = self.size;
        // A minimised window has no size on some systems.
        let Some((across, down)) = NonZeroU32::new(width).zip(NonZeroU32::new(height)) else { return Ok(()) };
        let size = Size::new(width as i32, height as i32);
        let scene = self.app.scene(Canvas::reach(size), self.start.elapsed());
        if scene.title != self.title {
            self.title.clone_from(&scene.title);
            window.set_title(&whole_title(&self.title, self.title_notice.as_deref()));
        }
        let is_typing = scene.focused_field().is_some_and(|field| !field.read_only);
        if is_typing != self.is_typing {
            window.set_ime_allowed(is_typing);
            self.is_typing = is_typing;
        }
        surface.resize(across, down)?;
        let mut buffer = surface.buffer_mut()?;
        self.canvas.draw(&scene, Some(&self.mouse), &mut buffer, size);
        window.pre_present_notify();
        buffer.present()?;

        if self.mouse.see_picture(scene.epoch, self.target()) {
            window.request_redraw();
        }
        let cursor_icon = if self.mouse.is_on_control() { CursorIcon::Pointer } else { CursorIcon::Default };
        if cursor_icon != self.cursor_icon {
            window.set_cursor(cursor_icon);
            self.cursor_icon = cursor_icon;
        }
        Ok(())
    }

    /// This is apart from drawing, which stops while the window is minimised.
    fn show_title_notice(&mut self) {
        let notice = self.app.title_notice();
        let Some(window) = self.surface.as_ref().map(Surface::window) else { return };
        if notice != self.title_notice {
            window.set_title(&whole_title(&self.title, notice.as_deref()));
            if notice.is_some() && !self.focused {
                window.request_user_attention(Some(UserAttentionType::Informational));
            }
            self.title_notice = notice;
        }
    }

    /// What a click would send where the pointer is.
    fn target(&self) -> Option<Input> {
        self.canvas.click(self.pointer?)
    }

    fn redraw_soon(&mut self) {
        self.due = Some(Duration::ZERO);
    }

    fn send(&mut self, input: Input) {
        self.app.input(input, self.start.elapsed());
        self.redraw_soon();
    }

    fn key(&mut self, event: &KeyEvent) {
        if event.state == ElementState::Released {
            if let Some(index) = self.held.iter().position(|&(key, _)| key == event.physical_key) {
                let (_, dir) = self.held.swap_remove(index);
                self.send(Input::Release(dir));
            }
            return;
        }
        // Shortcuts belong to the desktop, but for paste, undo and redo. Windows reports AltGr, which types, as
        // Control with Alt.
        let shortcut = self.modifiers.super_key() || self.modifiers.control_key() != self.modifiers.alt_key();
        if shortcut {
            if self.modifiers.alt_key() {
                return;
            }
            if event.logical_key.to_text().is_some_and(|key| key.eq_ignore_ascii_case("v")) {
                self.send(Input::Paste);
            } else if let Some(key) = keys::with_control(event, self.modifiers.shift_key()) {
                self.app.press(key, event.repeat, self.start.elapsed());
                self.redraw_soon();
            }
            return;
        }
        let Some(key) = keys::translate(event) else { return };
        if let Some(dir) = self.app.press(key, event.repeat, self.start.elapsed()) {
            self.held.push((event.physical_key, dir));
            self.send(Input::Hold(dir));
        }
        self.redraw_soon();
    }

    /// Takes what the input method has composed, such as the `ã` of a dead key and an `a`.
    fn type_text(&mut self, text: &str) {
        for letter in text.chars() {
            self.app.press(Key::letter(letter), false, self.start.elapsed());
        }
        self.redraw_soon();
    }

    fn point(&mut self, pointer: Option<Pos>) {
        self.pointer = pointer;
        let spot = pointer.and_then(|pointer| self.canvas.spot(pointer));
        let has_new_target = self.mouse.move_to(self.target(), self.app, self.start.elapsed());
        let has_carried = self.mouse.move_over(spot, self.app, self.start.elapsed());
        if has_new_target || has_carried {
            self.redraw_soon();
        }
    }

    fn mouse_button(&mut self, button: event::MouseButton, state: ElementState) {
        let button = match button {
            event::MouseButton::Left => MouseButton::Left,
            event::MouseButton::Right => MouseButton::Right,
            _ => return,
        };
        match state {
            ElementState::Pressed => self.mouse.press(button, self.app, self.start.elapsed()),
            ElementState::Released => self.mouse.release(self.app, self.start.elapsed()),
        }
        self.redraw_soon();
    }

    fn wheel(&mut self, delta: MouseScrollDelta) {
        let notches_up = match delta {
            MouseScrollDelta::LineDelta(_, lines) => lines,
            MouseScrollDelta::PixelDelta(pixels) => pixels.y as f32 / NOTCH_PIXELS,
        };
        let notches = self.wheel_remainder - notches_up;
        self.wheel_remainder = notches.fract();
        self.mouse.scroll(notches as isize, self.app, self.start.elapsed());
        self.redraw_soon();
    }

    fn stop_on_failure(&mut self, result: Result<(), Box<dyn Error>>, event_loop: &ActiveEventLoop) {
        if let Err(error) = result {
            self.failure = Some(error.to_string());
            event_loop.exit();
        }
    }
}

fn whole_title(title: &str, notice: Option<&str>) -> String {
    notice.map_or_else(|| title.to_owned(), |notice| format!("{notice} - {title}"))
}

/// The usual size at the screen's density, in whole pixels to the art's, and no larger than the screen.
fn first_size(event_loop: &ActiveEventLoop) -> winit::dpi::Size {
    let (width, height) = (PICTURE_SIZE.width as u32, PICTURE_SIZE.height as u32);
    match event_loop.primary_monitor().filter(|monitor| monitor.size().width > 0) {
        Some(monitor) => {
            let halves = (2.0 * monitor.scale_factor()).round() as u32;
            let screen = monitor.size();
            PhysicalSize::new(
                (width * halves / 2).min(screen.width),
                (height * halves / 2).min(screen.height * 9 / 10),
            )
            .into()
        }
        None => winit::dpi::LogicalSize::new(width, height).into(),
    }
}

impl ApplicationHandler<Message> for Handler<'_> {
    fn resumed(&mut self, event_loop: &ActiveEventLoop) {
        if self.surface.is_none() {
            let opened = self.open(event_loop);
            self.stop_on_failure(opened, event_loop);
        }
    }

    fn user_event(&mut self, event_loop: &ActiveEventLoop, message: Message) {
        match message {
            Message::Close => event_loop.exit(),
            Message::Wake => self.redraw_soon(),
        }
    }

    fn window_event(&mut self, event_loop: &ActiveEventLoop, _: WindowId, event: WindowEvent) {
        match event {
            WindowEvent::CloseRequested | WindowEvent::Destroyed => event_loop.exit(),
            WindowEvent::RedrawRequested if !event_loop.exiting() => {
                let drawn = self.draw();
                self.stop_on_failure(drawn, event_loop);
            }
            WindowEvent::Resized(size) => {
                self.size = size;
                self.redraw_soon();
            }
            WindowEvent::Occluded(false) => self.redraw_soon(),
            WindowEvent::Focused(true) => {
                self.focused = true;
                self.send(Input::FocusGained);
            }
            // Some systems say so of a new window, which has lost nothing.
            WindowEvent::Focused(false) if self.focused => {
                self.focused = false;
                self.mouse.cancel();
                self.held.clear();
                self.send(Input::FocusLost);
            }
            WindowEvent::ModifiersChanged(modifiers) => self.modifiers = modifiers.state(),
            // Synthetic presses are keys that were already down when the window got the focus.
            WindowEvent::KeyboardInput { event, is_synthetic: false, .. } => self.key(&event),
            WindowEvent::Ime(Ime::Commit(text)) => self.type_text(&text),
            WindowEvent::CursorMoved { position, .. } => {
                self.point(Some(Pos::new(position.x as i32, position.y as i32)));
            }
            WindowEvent::CursorLeft { .. } => self.point(None),
            WindowEvent::MouseInput { state, button, .. } => self.mouse_button(button, state),
            WindowEvent::MouseWheel { delta, .. } => self.wheel(delta),
            _ => {}
        }
    }

    fn about_to_wait(&mut self, event_loop: &ActiveEventLoop) {
        let now = self.start.elapsed();
        if self.due.is_some_and(|due| due <= now) {
            self.app.advance(now);
            self.due = self.app.wake(now);
            self.show_title_notice();
            if let Some(surface) = &self.surface {
                surface.window().request_redraw();
            }
        }
        if self.app.is_done() {
            event_loop.exit();
        }
        event_loop.set_control_flow(
            self.due.map_or(ControlFlow::Wait, |due| ControlFlow::WaitUntil(self.start + due)),
        );
    }

    fn exiting(&mut self, _: &ActiveEventLoop) {
        // On macOS, Quit ends the process as soon as this returns.
        self.app.quit();
        // The window must go before the connection does.
        self.surface = None;
    }
}
