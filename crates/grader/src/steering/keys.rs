//! The keys that a grade presses.

use masmorra_core::Dir;
use x11rb::protocol::xproto::Keysym;

/// Displays as it is named to a person. Its value is its keysym.
#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::Display)]
#[repr(u32)]
pub(crate) enum Key {
    W = 0x77,
    A = 0x61,
    S = 0x73,
    D = 0x64,
    Z = 0x7a,
    Q = 0x71,
    Left = 0xff51,
    Up = 0xff52,
    Right = 0xff53,
    Down = 0xff54,
    Enter = 0xff0d,
    Space = 0x20,
    #[strum(to_string = "ESC")]
    Escape = 0xff1b,
}

impl Key {
    pub(super) fn keysym(self) -> Keysym {
        self as Keysym
    }
}

/// The key for each direction, in the order of [`Dir::ALL`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct KeySet([Key; 4]);

impl KeySet {
    pub(super) const WASD: Self = Self([Key::W, Key::D, Key::S, Key::A]);
    pub(super) const ARROWS: Self = Self([Key::Up, Key::Right, Key::Down, Key::Left]);
    const ZQSD: Self = Self([Key::Z, Key::D, Key::S, Key::Q]);

    pub(crate) fn key(self, dir: Dir) -> Key {
        self.0[dir as usize]
    }

    /// The set in which the keys for these two directions have changed places.
    pub(super) fn swapped(mut self, one: Dir, other: Dir) -> Self {
        self.0.swap(one as usize, other as usize);
        self
    }

    /// The sets to try when the key for `dir` does nothing, the likeliest first. Q is not tried before Z has worked,
    /// since it may quit.
    pub(super) fn alternatives(self, dir: Dir) -> Vec<Self> {
        let mut sets = Vec::new();
        if self == Self::WASD && dir == Dir::Up {
            sets.push(Self::ZQSD);
        }
        sets.extend([2, 1, 3].map(|quarters| self.swapped(dir, dir.turned(quarters))));
        sets
    }

    /// The keys that move the hero another way than they say, each with the way that it does.
    pub(crate) fn misdirected(self) -> Vec<(Key, Dir)> {
        let is_usual =
            |key, dir| [Self::WASD, Self::ARROWS, Self::ZQSD].iter().any(|set| set.key(dir) == key);
        self.0.into_iter().zip(Dir::ALL).filter(|&(key, dir)| !is_usual(key, dir)).collect()
    }
}
