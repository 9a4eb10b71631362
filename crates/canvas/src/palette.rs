//! The colours that several parts of a picture share, as `0xffRRGGBB`.

pub(crate) const BACKGROUND: u32 = 0xff14_111f;
pub(crate) const PANEL: u32 = 0xff21_1c33;
pub(crate) const BORDER: u32 = 0xff45_3b63;
pub(crate) const GOLD: u32 = 0xffff_cf4d;
