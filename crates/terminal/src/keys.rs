//! crossterm's keys as the app's.

use std::time::Instant;

use masmorra_core::Dir;
use masmorra_scene::Key;
use ratatui::crossterm::event::{KeyCode, KeyEvent, KeyModifiers};

use crate::key_repeat::RepeatDetector;

#[derive(Default)]
pub(crate) struct Keyboard {
    last: Option<(Key, Instant)>,
    repeats: RepeatDetector,
}

impl Keyboard {
    /// The key, and whether it is a held one that has repeated itself.
    pub(crate) fn translate(&mut self, event: KeyEvent, at: Instant) -> Option<(Key, bool)> {
        let key = key_of(event)?;
        match self.last.replace((key, at)) {
            Some((last, then)) if last == key => self.repeats.add(at - then),
            _ => self.repeats = RepeatDetector::default(),
        }
        Some((key, self.repeats.is_held()))
    }
}

fn key_of(event: KeyEvent) -> Option<Key> {
    // Control or Alt makes a shortcut. Windows reports AltGr, which types, as both.
    let is_shortcut =
        event.modifiers.contains(KeyModifiers::CONTROL) != event.modifiers.contains(KeyModifiers::ALT);
    Some(match event.code {
        _ if event.is_release() => return None,
        // Some terminals send Backspace so.
        KeyCode::Char('h') if event.modifiers == KeyModifiers::CONTROL => Key::Backspace,
        _ if is_shortcut => return None,
        KeyCode::Up => Key::Arrow(Dir::Up),
        KeyCode::Right => Key::Arrow(Dir::Right),
        KeyCode::Down => Key::Arrow(Dir::Down),
        KeyCode::Left => Key::Arrow(Dir::Left),
        KeyCode::Enter => Key::Enter,
        KeyCode::Esc => Key::Escape,
        KeyCode::Backspace => Key::Backspace,
        KeyCode::Tab | KeyCode::BackTab => Key::Tab,
        KeyCode::Char(letter) => Key::letter(letter),
        _ => Key::Other,
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn control_h_is_backspace() {
        let control = |letter| key_of(KeyEvent::new(KeyCode::Char(letter), KeyModifiers::CONTROL));
        assert_eq!((control('h'), control('d')), (Some(Key::Backspace), None));
    }
}
