//! Text, in the 6x13 bitmap font that embedded-graphics carries.

use std::collections::HashMap;
use std::convert::Infallible;

use embedded_graphics::mono_font::{
    MonoFont, MonoTextStyle, iso_8859_1, iso_8859_2, iso_8859_5, iso_8859_7, iso_8859_9,
};
use embedded_graphics::pixelcolor::BinaryColor;
use embedded_graphics::prelude::{DrawTarget, Drawable, OriginDimensions, Pixel, Point};
use embedded_graphics::text::{Baseline, Text};
use masmorra_core::{Pos, Size};
use masmorra_scene::Ink;
use unicode_width::{UnicodeWidthChar, UnicodeWidthStr};

use crate::palette::{BACKGROUND, GOLD};
use crate::surface::Surface;

/// A character cell: the font's 6x13, with a pixel above and below.
pub(crate) const CHARACTER: Size = Size::new(6, 15);

/// Western European letters first; the others are for players' names.
const FONTS: [&MonoFont; 5] = [
    &iso_8859_1::FONT_6X13,
    &iso_8859_2::FONT_6X13,
    &iso_8859_9::FONT_6X13,
    &iso_8859_5::FONT_6X13,
    &iso_8859_7::FONT_6X13,
];

#[derive(Default)]
pub(crate) struct Font {
    glyphs: HashMap<char, Glyph>,
}

/// The lit pixels of a character.
#[derive(Default)]
struct Glyph(Vec<Pos>);

impl Font {
    pub(crate) fn draw(
        &mut self,
        text: &str,
        colour: u32,
        surface: &mut Surface,
        mut corner: Pos,
        scale: i32,
    ) {
        for letter in text.chars() {
            let columns = letter.width().unwrap_or(0) as i32;
            if columns > 0 {
                let glyph = self.glyphs.entry(letter).or_insert_with(|| Glyph::new(letter));
                surface.plot(&glyph.0, CHARACTER, corner, scale, colour);
            }
            corner.x += columns * CHARACTER.width * scale;
        }
    }
}

/// In the font's pixels.
pub(crate) fn width(text: &str) -> i32 {
    text.width() as i32 * CHARACTER.width
}

pub(crate) fn colour(ink: Ink) -> u32 {
    match ink {
        Ink::Plain => 0xffec_e6d8,
        Ink::Dim => 0xff9a_90b3,
        Ink::Strong => 0xffff_ffff,
        Ink::Accent => GOLD,
        Ink::Good => 0xff7f_d66b,
        Ink::Bad => 0xffff_7a70,
        Ink::Chosen => BACKGROUND,
    }
}

impl Glyph {
    /// A character that no font has comes out as a question mark.
    fn new(letter: char) -> Self {
        let has_letter = |font: &&MonoFont| font.glyph_mapping.index(letter) != font.glyph_mapping.index('?');
        let font = FONTS.into_iter().find(has_letter).unwrap_or(FONTS[0]);
        let mut glyph = Self::default();
        let style = MonoTextStyle::new(font, BinaryColor::On);
        let Ok(_) =
            Text::with_baseline(letter.encode_utf8(&mut [0; 4]), Point::new(0, 1), style, Baseline::Top)
                .draw(&mut glyph);
        glyph
    }
}

impl OriginDimensions for Glyph {
    fn size(&self) -> embedded_graphics::prelude::Size {
        (CHARACTER.width as u32, CHARACTER.height as u32).into()
    }
}

impl DrawTarget for Glyph {
    type Color = BinaryColor;
    type Error = Infallible;

    fn draw_iter<I: IntoIterator<Item = Pixel<BinaryColor>>>(&mut self, pixels: I) -> Result<(), Infallible> {
        for Pixel(at, colour) in pixels {
            if colour.is_on() {
                self.0.push(Pos::new(at.x, at.y));
            }
        }
        Ok(())
    }
}
