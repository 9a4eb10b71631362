//! The browser's keys as the app's.

use masmorra_core::Dir;
use masmorra_scene::Key;

pub(crate) fn translate(key: &str, code: &str) -> Option<Key> {
    Some(match key {
        "ArrowUp" => Key::Arrow(Dir::Up),
        "ArrowRight" => Key::Arrow(Dir::Right),
        "ArrowDown" => Key::Arrow(Dir::Down),
        "ArrowLeft" => Key::Arrow(Dir::Left),
        "Enter" => Key::Enter,
        "Escape" => Key::Escape,
        "Backspace" => Key::Backspace,
        "Tab" => Key::Tab,
        // Any other name of more than one character is that of a key that types nothing.
        _ => Key::typed(key.parse().ok()?, code),
    })
}
