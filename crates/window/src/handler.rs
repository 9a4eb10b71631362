//! The window's event handler. It sleeps until there is input or the app asks to be woken.

use std::error::Error;
use std::num::NonZeroU32;
use std::rc::Rc;
use std::time::{Duration, Instant};

use masmorra_canvas::{Canvas, PICTURE_SIZE};
use masmorra_core::{Dir, Pos, Size};
use masmorra_scene::{Application, Input};
use softbuffer::{Context, Surface};
use winit::application::ApplicationHandler;
use winit::dpi::PhysicalSize;
use winit::event::{ElementState, KeyEvent, MouseButton, WindowEvent};
use winit::event_loop::{ActiveEventLoop, ControlFlow};
use winit::keyboard::{ModifiersState, PhysicalKey};
use winit::window::{CursorIcon, Icon, Window, WindowId};

use crate::{CloseRequest, keys};

pub(crate) struct Handler<'a> {
    app: &'a mut dyn Application,
    canvas: Canvas,
    surface: Option<Surface<Rc<Window>, Rc<Window>>>,
    title: String,
    /// As last reported. Asking the window panics if the display has gone.
    size: PhysicalSize<u32>,
    epoch: Instant,
    /// When the app is next due to advance.
    due: Option<Duration>,
    pointer: Pos,
    /// What a click would do where the pointer is.
    pointed_at: Option<Input>,
    modifiers: ModifiersState,
    dragging: bool,
    focused: bool,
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
            size: PhysicalSize::default(),
            epoch: Instant::now(),
            due: Some(Duration::ZERO),
            pointer: Pos::default(),
            pointed_at: None,
            modifiers: ModifiersState::empty(),
            dragging: false,
            focused: false,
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
        let scene = self.app.scene(Canvas::reach(size), self.epoch.elapsed());
        if scene.title != self.title {
            window.set_title(&scene.title);
            self.title.clone_from(&scene.title);
        }
        surface.resize(across, down)?;
        let mut buffer = surface.buffer_mut()?;
        self.canvas.draw(&scene, &mut buffer, size);
        window.pre_present_notify();
        Ok(buffer.present()?)
    }

    fn send(&mut self, input: Input) {
        self.app.input(input, self.epoch.elapsed());
        self.due = Some(Duration::ZERO);
    }

    fn key(&mut self, event: &KeyEvent) {
        if event.state == ElementState::Released {
            if let Some(index) = self.held.iter().position(|&(key, _)| key == event.physical_key) {
                let (_, dir) = self.held.swap_remove(index);
                self.send(Input::Release(dir));
            }
            return;
        }
        // Shortcuts belong to the desktop. Windows reports AltGr, which types, as Control with Alt.
        let shortcut = self.modifiers.super_key() || self.modifiers.control_key() != self.modifiers.alt_key();
        if shortcut {
            return;
        }
        let Some(key) = keys::translate(event) else { return };
        self.app.press(key, event.repeat, self.epoch.elapsed());
        self.due = Some(Duration::ZERO);
        if !event.repeat
            && let Some(dir) = key.dir()
        {
            self.held.push((event.physical_key, dir));
            self.send(Input::Hold(dir));
        }
    }

    fn point(&mut self, pointer: Pos) {
        self.pointer = pointer;
        let pointed_at = self.canvas.click(pointer);
        if pointed_at == self.pointed_at {
            return;
        }
        self.pointed_at.clone_from(&pointed_at);
        if let Some(surface) = &self.surface {
            let on_control = pointed_at.as_ref().is_some_and(Input::is_from_control);
            surface.window().set_cursor(if on_control { CursorIcon::Pointer } else { CursorIcon::Default });
        }
        let Some(click) = pointed_at else { return };
        let input = if self.dragging { click.dragging() } else { click.hovering() };
        if let Some(input) = input {
            self.send(input);
        }
    }

    fn press_button(&mut self, button: MouseButton) {
        let Some(click) = self.canvas.click(self.pointer) else { return };
        let input = match button {
            MouseButton::Left => Some(click),
            MouseButton::Right => click.marking(),
            _ => None,
        };
        if let Some(input) = input {
            self.dragging = matches!(input, Input::Click(_) | Input::Mark(_));
            self.send(input);
        }
    }

    fn stop_on_failure(&mut self, result: Result<(), Box<dyn Error>>, event_loop: &ActiveEventLoop) {
        if let Err(error) = result {
            self.failure = Some(error.to_string());
            event_loop.exit();
        }
    }
}

/// The usual size at the screen's density, in whole pixels to the art's, and no larger than the screen.
fn first_size(event_loop: &ActiveEventLoop) -> winit::dpi::Size {
    let (width, height) = (PICTURE_SIZE.width as u32, PICTURE_SIZE.height as u32);
    match event_loop.primary_monitor().filter(|monitor| monitor.size().width > 0) {
        Some(monitor) => {
            let (halves, screen) = ((2.0 * monitor.scale_factor()).round() as u32, monitor.size());
            PhysicalSize::new(
                (width * halves / 2).min(screen.width),
                (height * halves / 2).min(screen.height * 9 / 10),
            )
            .into()
        }
        None => winit::dpi::LogicalSize::new(width, height).into(),
    }
}

impl ApplicationHandler<CloseRequest> for Handler<'_> {
    fn resumed(&mut self, event_loop: &ActiveEventLoop) {
        if self.surface.is_none() {
            let opened = self.open(event_loop);
            self.stop_on_failure(opened, event_loop);
        }
    }

    fn user_event(&mut self, event_loop: &ActiveEventLoop, _: CloseRequest) {
        event_loop.exit();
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
                self.due = Some(Duration::ZERO);
            }
            WindowEvent::Occluded(false) => self.due = Some(Duration::ZERO),
            WindowEvent::Focused(true) => self.focused = true,
            // Some systems say so of a new window, which has lost nothing.
            WindowEvent::Focused(false) if self.focused => {
                self.focused = false;
                self.dragging = false;
                self.held.clear();
                self.send(Input::FocusLost);
            }
            WindowEvent::ModifiersChanged(modifiers) => self.modifiers = modifiers.state(),
            // Synthetic presses are keys that were already down when the window got the focus.
            WindowEvent::KeyboardInput { event, is_synthetic: false, .. } => self.key(&event),
            WindowEvent::CursorMoved { position, .. } => {
                self.point(Pos::new(position.x as i32, position.y as i32))
            }
            WindowEvent::MouseInput { state: ElementState::Pressed, button, .. } => self.press_button(button),
            WindowEvent::MouseInput { state: ElementState::Released, .. } => self.dragging = false,
            _ => {}
        }
    }

    fn about_to_wait(&mut self, event_loop: &ActiveEventLoop) {
        let now = self.epoch.elapsed();
        if self.due.is_some_and(|due| due <= now) {
            self.app.advance(now);
            self.due = self.app.wake(now);
            if let Some(surface) = &self.surface {
                surface.window().request_redraw();
            }
        }
        if self.app.is_done() {
            event_loop.exit();
        }
        event_loop.set_control_flow(
            self.due.map_or(ControlFlow::Wait, |due| ControlFlow::WaitUntil(self.epoch + due)),
        );
    }

    fn exiting(&mut self, _: &ActiveEventLoop) {
        // On macOS, Quit ends the process as soon as this returns.
        self.app.quit();
        // The window must go before the connection does.
        self.surface = None;
    }
}
