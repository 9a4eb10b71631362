//! What a window showed at one moment.

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Picture {
    width: u16,
    height: u16,
    /// Red, green and blue, row by row.
    pixels: Vec<[u8; 3]>,
}

impl Picture {
    /// From the bytes of a 24-bit X image: blue, green, red and one unused.
    pub(crate) fn from_bgrx(width: u16, height: u16, bytes: &[u8]) -> Self {
        let pixels = bytes.chunks_exact(4).map(|pixel| [pixel[2], pixel[1], pixel[0]]).collect();
        Self { width, height, pixels }
    }

    /// Whether it is all one colour.
    pub(crate) fn is_blank(&self) -> bool {
        self.pixels.iter().all(|pixel| *pixel == self.pixels[0])
    }

    /// Whether most of what `before` had drawn over `empty` is drawn here too. An animation may have changed
    /// it, and a game may redraw just its hero or its count, so neither equality nor one colour would tell.
    pub(crate) fn restores(&self, before: &Self, empty: &Self) -> bool {
        let size = |picture: &Self| (picture.width, picture.height);
        if size(self) != size(before) || size(self) != size(empty) {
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

    fn greys(levels: [u8; 5]) -> Picture {
        Picture::from_bgrx(5, 1, levels.map(|level| [level; 4]).as_flattened())
    }

    #[test]
    fn an_animated_picture_is_restored_but_a_lone_sprite_is_not() {
        let before = greys([1, 2, 3, 4, 0]);
        let empty = greys([0; 5]);
        assert!(greys([1, 9, 9, 9, 0]).restores(&before, &empty));
        assert!(!greys([0, 2, 0, 0, 0]).restores(&before, &empty));
    }
}
