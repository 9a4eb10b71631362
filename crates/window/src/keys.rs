//! winit's keys as the app's.

use masmorra_core::Dir;
use masmorra_scene::Key;
use winit::event::KeyEvent;
use winit::keyboard::{self, NamedKey, PhysicalKey};

pub(crate) fn translate(event: &KeyEvent) -> Option<Key> {
    let typed = event.text.as_deref().or(event.logical_key.to_text()).and_then(|text| text.chars().next());
    Some(match event.logical_key {
        keyboard::Key::Named(NamedKey::ArrowUp) => Key::Arrow(Dir::Up),
        keyboard::Key::Named(NamedKey::ArrowRight) => Key::Arrow(Dir::Right),
        keyboard::Key::Named(NamedKey::ArrowDown) => Key::Arrow(Dir::Down),
        keyboard::Key::Named(NamedKey::ArrowLeft) => Key::Arrow(Dir::Left),
        keyboard::Key::Named(NamedKey::Enter) => Key::Enter,
        keyboard::Key::Named(NamedKey::Escape) => Key::Escape,
        keyboard::Key::Named(NamedKey::Backspace) => Key::Backspace,
        keyboard::Key::Named(NamedKey::Tab) => Key::Tab,
        keyboard::Key::Named(
            NamedKey::Shift
            | NamedKey::Control
            | NamedKey::Alt
            | NamedKey::AltGraph
            | NamedKey::Super
            | NamedKey::Meta,
        ) => return None,
        _ => match typed {
            Some(letter) => Key::typed(letter, &code_name(event.physical_key)),
            None => Key::Other,
        },
    })
}

/// The shortcut that the key makes with Control. Its text would be a control character.
pub(crate) fn with_control(event: &KeyEvent, shift: bool) -> Option<Key> {
    let letter = event.logical_key.to_text()?.parse().ok()?;
    Key::typed(letter, &code_name(event.physical_key)).with_control(shift)
}

/// winit names keys as the web does.
fn code_name(key: PhysicalKey) -> String {
    if let PhysicalKey::Code(code) = key { format!("{code:?}") } else { String::new() }
}
