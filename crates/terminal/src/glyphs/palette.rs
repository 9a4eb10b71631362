//! The named colours, from the 256 that every terminal in use has and that themes leave alone.

use ratatui::style::Color;

pub(crate) const BACKGROUND: Color = Color::Indexed(233);
pub(crate) const PANEL: Color = Color::Indexed(235);
pub(crate) const BORDER: Color = Color::Indexed(60);
pub(super) const WHITE: Color = Color::Indexed(231);
pub(super) const CREAM: Color = Color::Indexed(254);
pub(super) const GREY: Color = Color::Indexed(103);
pub(super) const BLACK: Color = Color::Indexed(16);
pub(super) const GOLD: Color = Color::Indexed(221);
pub(super) const RED: Color = Color::Indexed(203);
pub(super) const ORANGE: Color = Color::Indexed(208);
pub(super) const GREEN: Color = Color::Indexed(114);
pub(super) const TEAL: Color = Color::Indexed(50);
pub(super) const SKY: Color = Color::Indexed(153);
pub(super) const PURPLE: Color = Color::Indexed(177);
/// Behind what can hit the hero, so that it stands out on the floor of any region.
pub(super) const DANGER: Color = Color::Indexed(52);
pub(super) const SAND: Color = Color::Indexed(137);
