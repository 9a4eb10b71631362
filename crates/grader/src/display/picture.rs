//! What a window showed at one moment.

/// By how much two pixels may differ in each of red, green and blue, and look the same. A shadow that is drawn
/// again and again darkens a little each time.
const TOLERANCE: u8 = 12;

/// Red, green and blue.
pub(crate) type Colour = [u8; 3];

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Picture {
    width: u16,
    height: u16,
    /// Row by row.
    pixels: Vec<Colour>,
}

/// A rectangle of pixels.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Rect {
    pub(crate) left: usize,
    pub(crate) top: usize,
    pub(crate) width: usize,
    pub(crate) height: usize,
}

impl Rect {
    pub(crate) fn area(self) -> usize {
        self.width * self.height
    }
}

pub(crate) fn looks_different(one: Colour, other: Colour) -> bool {
    one != other && (0..3).any(|channel| one[channel].abs_diff(other[channel]) > TOLERANCE)
}

impl Picture {
    /// From the bytes of a 24-bit X image: blue, green, red and one unused.
    pub(crate) fn from_bgrx(width: u16, height: u16, bytes: &[u8]) -> Self {
        let pixels = bytes.chunks_exact(4).map(|pixel| [pixel[2], pixel[1], pixel[0]]).collect();
        Self { width, height, pixels }
    }

    pub(crate) fn bounds(&self) -> Rect {
        Rect { left: 0, top: 0, width: self.width.into(), height: self.height.into() }
    }

    /// Row by row.
    pub(crate) fn pixels(&self) -> &[Colour] {
        &self.pixels
    }

    /// The pixels of the part of `rect` that is in the picture, row by row.
    pub(crate) fn pixels_in(&self, rect: Rect) -> impl Iterator<Item = Colour> {
        let rows = self.pixels.chunks(usize::from(self.width).max(1)).skip(rect.top).take(rect.height);
        rows.flat_map(move |row| row.iter().skip(rect.left).take(rect.width).copied())
    }

    /// How many pixels of `rect` look different in `other`. All do, if that has another size.
    pub(crate) fn changes_in(&self, other: &Self, rect: Rect) -> usize {
        if self.bounds() != other.bounds() {
            return rect.area();
        }
        self.pixels_in(rect)
            .zip(other.pixels_in(rect))
            .filter(|&(one, other)| looks_different(one, other))
            .count()
    }

    /// The part of the whole picture that looks different in `other`, from 0 to 1.
    pub(crate) fn changed_share(&self, other: &Self) -> f64 {
        self.changes_in(other, self.bounds()) as f64 / self.pixels.len().max(1) as f64
    }

    /// How many of its pixels are not black, as a window is that has just been cleared.
    pub(crate) fn painted_pixels(&self) -> usize {
        self.pixels.iter().filter(|&&pixel| pixel != [0; 3]).count()
    }

    /// Whether it is all one colour.
    pub(crate) fn is_blank(&self) -> bool {
        self.pixels.iter().all(|pixel| *pixel == self.pixels[0])
    }

    /// Whether it is blank, but perhaps for a few words in one colour.
    pub(crate) fn shows_only_text(&self) -> bool {
        let ink: Vec<_> = self.pixels.iter().filter(|pixel| **pixel != self.pixels[0]).collect();
        50 * ink.len() < self.pixels.len() && ink.iter().all(|pixel| *pixel == ink[0])
    }

    /// Whether most of what `before` had drawn over `empty` is drawn here too. An animation may have changed
    /// it, and a game may redraw just its hero or its count, so neither equality nor one colour would tell.
    pub(crate) fn restores(&self, before: &Self, empty: &Self) -> bool {
        if self.bounds() != before.bounds() || self.bounds() != empty.bounds() {
            return !self.is_blank();
        }
        let mut drawn = 0;
        let mut lost = 0;
        for ((now, before), empty) in self.pixels.iter().zip(&before.pixels).zip(&empty.pixels) {
            if before != empty {
                drawn += 1;
                lost += usize::from(now == empty);
            }
        }
        2 * lost <= drawn
    }

    pub(crate) fn to_png(&self) -> Vec<u8> {
        let mut bytes = Vec::new();
        let mut encoder = png::Encoder::new(&mut bytes, self.width.into(), self.height.into());
        encoder.set_color(png::ColorType::Rgb);
        encoder
            .write_header()
            .and_then(|mut writer| writer.write_image_data(self.pixels.as_flattened()))
            .expect("a picture has all its pixels, and memory takes any write");
        bytes
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn greys(levels: &[u8]) -> Picture {
        let bytes: Vec<_> = levels.iter().flat_map(|&level| [level; 4]).collect();
        Picture::from_bgrx(levels.len() as u16, 1, &bytes)
    }

    #[test]
    fn an_animated_picture_is_restored_but_a_lone_sprite_is_not() {
        let before = greys(&[1, 2, 3, 4, 0]);
        let empty = greys(&[0; 5]);
        assert!(greys(&[1, 9, 9, 9, 0]).restores(&before, &empty));
        assert!(!greys(&[0, 2, 0, 0, 0]).restores(&before, &empty));
    }

    #[test]
    fn a_count_on_black_is_only_text_but_a_small_sprite_is_not() {
        let on_black = |ink: [u8; 2]| greys(&[&[0; 200][..], &ink].concat());
        assert!(on_black([255, 255]).shows_only_text());
        assert!(!on_black([255, 90]).shows_only_text());
    }
}
