//! crossterm's keys as the app's.

use std::ops::Range;
use std::time::{Duration, Instant};

use masmorra_core::Dir;
use masmorra_scene::Key;
use ratatui::crossterm::event::{KeyCode, KeyEvent, KeyModifiers};

/// How long keyboards wait before they repeat a held key, and then between repeats.
const REPEAT_DELAY: Range<Duration> = Duration::from_millis(170)..Duration::from_millis(800);
const REPEAT_GAP: Range<Duration> = Duration::from_millis(12)..Duration::from_millis(48);

/// A terminal reports a held key as many presses, which would run a real-time game at several times its
/// speed. Their rhythm gives them away: a pause, then gaps shorter than a finger's and longer than a paste's.
#[derive(Default)]
pub(crate) struct Keyboard {
    last: Option<(Key, Instant)>,
    rhythm: Rhythm,
}

#[derive(Clone, Copy, Default, PartialEq, Eq)]
enum Rhythm {
    #[default]
    Typing,
    Paused,
    Quickening,
    Repeating,
}

impl Keyboard {
    /// The key, and whether it is a held one that has repeated itself.
    pub(crate) fn translate(&mut self, event: KeyEvent, at: Instant) -> Option<(Key, bool)> {
        // Control or Alt makes a shortcut. Windows reports AltGr, which types, as both.
        let is_shortcut =
            event.modifiers.contains(KeyModifiers::CONTROL) != event.modifiers.contains(KeyModifiers::ALT);
        if event.is_release() || is_shortcut {
            return None;
        }
        let key = match event.code {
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
        };
        let gap = match self.last {
            Some((last, then)) if last == key => Some(at - then),
            _ => None,
        };
        self.last = Some((key, at));
        self.rhythm = match (self.rhythm, gap) {
            (Rhythm::Paused, Some(gap)) if REPEAT_GAP.contains(&gap) => Rhythm::Quickening,
            (Rhythm::Quickening, Some(gap)) if REPEAT_GAP.contains(&gap) => Rhythm::Repeating,
            // Once it is sure, it allows for a jittery connection.
            (Rhythm::Repeating, Some(gap)) if gap < 2 * REPEAT_GAP.end => Rhythm::Repeating,
            (_, Some(gap)) if REPEAT_DELAY.contains(&gap) => Rhythm::Paused,
            _ => Rhythm::Typing,
        };
        Some((key, self.rhythm == Rhythm::Repeating))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn presses(gaps: &[u64]) -> usize {
        let mut keyboard = Keyboard::default();
        let mut at = Instant::now();
        let inputs = gaps.iter().filter_map(|&gap| {
            at += Duration::from_millis(gap);
            keyboard.translate(KeyCode::Char('d').into(), at)
        });
        inputs.filter(|&(_, repeat)| !repeat).count()
    }

    #[test]
    fn a_held_key_soon_counts_as_repeating() {
        assert_eq!(presses(&[0, 500, 33, 33, 33, 60, 5, 33]), 3);
    }

    #[test]
    fn taps_and_pasted_keys_all_count() {
        assert_eq!(presses(&[0, 300, 110, 90, 120, 100]), 6);
        assert_eq!(presses(&[0, 300, 0, 0, 0, 0]), 6);
        assert_eq!(presses(&[0, 20, 20, 20, 20, 20]), 6);
    }
}
