//! Seats in JSON.

use std::ops::{Index, IndexMut};

use masmorra_core::Seat;
use serde::{Deserialize, Serialize};

/// A [`Seat`] as `"a"` or `"b"`, for `serde_with::As`.
#[derive(Serialize, Deserialize)]
#[serde(remote = "Seat", rename_all = "lowercase")]
#[allow(missing_docs)]
pub enum SeatName {
    A,
    B,
}

impl serde_with::SerializeAs<Seat> for SeatName {
    fn serialize_as<S: serde::Serializer>(seat: &Seat, serializer: S) -> Result<S::Ok, S::Error> {
        Self::serialize(seat, serializer)
    }
}

impl<'de> serde_with::DeserializeAs<'de, Seat> for SeatName {
    fn deserialize_as<D: serde::Deserializer<'de>>(deserializer: D) -> Result<Seat, D::Error> {
        Self::deserialize(deserializer)
    }
}

/// A value for each seat.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[allow(missing_docs)]
pub struct BySeat<T> {
    pub a: T,
    pub b: T,
}

impl<T> BySeat<T> {
    /// Each seat's value is what `value` gives for it.
    pub fn from_fn(mut value: impl FnMut(Seat) -> T) -> Self {
        Self { a: value(Seat::A), b: value(Seat::B) }
    }
}

impl<T> Index<Seat> for BySeat<T> {
    type Output = T;

    fn index(&self, seat: Seat) -> &T {
        match seat {
            Seat::A => &self.a,
            Seat::B => &self.b,
        }
    }
}

impl<T> IndexMut<Seat> for BySeat<T> {
    fn index_mut(&mut self, seat: Seat) -> &mut T {
        match seat {
            Seat::A => &mut self.a,
            Seat::B => &mut self.b,
        }
    }
}
