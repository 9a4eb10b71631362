//! winit's keys as the app's.

use masmorra_app::Key;
use masmorra_core::Dir;
use winit::event::KeyEvent;
use winit::keyboard::{self, KeyCode, NamedKey, PhysicalKey};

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
            Some(letter) => Key::Letter {
                letter,
                command: command(event.physical_key, letter),
                steers: steering(event.physical_key, letter),
            },
            None => Key::Other,
        },
    })
}

/// The keys where QWERTY has WASD steer on any layout, and so do those letters wherever they are.
fn steering(key: PhysicalKey, letter: char) -> Option<Dir> {
    match key {
        PhysicalKey::Code(KeyCode::KeyW) => Some(Dir::Up),
        PhysicalKey::Code(KeyCode::KeyA) => Some(Dir::Left),
        PhysicalKey::Code(KeyCode::KeyS) => Some(Dir::Down),
        PhysicalKey::Code(KeyCode::KeyD) => Some(Dir::Right),
        _ => Key::letter(letter).dir().filter(|_| "wasd".contains(letter.to_ascii_lowercase())),
    }
}

/// AZERTY has its digits behind Shift, and Cyrillic or Greek layouts have no Latin letters at all.
fn command(key: PhysicalKey, letter: char) -> char {
    let PhysicalKey::Code(code) = key else { return letter };
    let name = format!("{code:?}").to_ascii_lowercase();
    let on_qwerty = name.strip_prefix("digit").or(name.strip_prefix("key").filter(|_| !letter.is_ascii()));
    let kept = matches!(letter, '?' | '+' | '-' | '=' | '.');
    on_qwerty.and_then(|name| name.parse().ok()).filter(|_| !kept).unwrap_or(letter.to_ascii_lowercase())
}
