//! Boxes and words, measured in the font's pixels.

use masmorra_core::Pos;
use masmorra_layout::Rect;

use crate::font::Font;
use crate::sprites::Sprites;
use crate::surface::Surface;

/// Paints in the font's pixels, each of which is `scale` of the surface's.
pub(crate) struct Painter<'a, 'pixels> {
    pub(crate) surface: &'a mut Surface<'pixels>,
    pub(crate) font: &'a mut Font,
    pub(crate) sprites: &'a Sprites,
    pub(crate) scale: i32,
}

impl Painter<'_, '_> {
    pub(crate) fn fill(&mut self, area: Rect, colour: u32) {
        self.surface.fill(area.scaled(self.scale), colour);
    }

    /// Fills `area`, with a border along its edge whose corners are cut.
    pub(crate) fn framed(&mut self, area: Rect, border: u32, inside: u32) {
        self.outline(area.inset(1, 1), border);
        self.fill(area.inset(1, 1), inside);
    }

    pub(crate) fn outline(&mut self, area: Rect, colour: u32) {
        self.surface.outline(area.scaled(self.scale), self.scale, colour);
    }

    pub(crate) fn write(&mut self, text: &str, colour: u32, corner: Pos) {
        let corner = Pos::new(corner.x * self.scale, corner.y * self.scale);
        self.font.draw(text, colour, self.surface, corner, self.scale);
    }
}
