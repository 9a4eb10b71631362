//! Reads the embedded sprite sheets. They are XPM: text that diffs, and that GIMP opens and saves.
//!
//! This takes only what those sheets use, one character a pixel and `#RRGGBB` or `None` colours, which is
//! far less code than an image library adds to the build.

use masmorra_core::{Grid, Size};

/// The pixels as `0xffRRGGBB`, and 0 where they are clear.
pub(crate) fn read(text: &str) -> Option<Grid<u32>> {
    let mut strings = text.split('"').skip(1).step_by(2);
    let header: Vec<i32> = strings.next()?.split_whitespace().map_while(|word| word.parse().ok()).collect();
    let &[width, height, colours, 1] = header.as_slice() else { return None };

    let mut palette = [None; 256];
    for entry in strings.by_ref().take(colours as usize) {
        let colour = match entry.split_whitespace().last()? {
            "None" => 0,
            hex => 0xff00_0000 | u32::from_str_radix(hex.strip_prefix('#')?, 16).ok()?,
        };
        palette[usize::from(*entry.as_bytes().first()?)] = Some(colour);
    }
    let pixels: Vec<u32> =
        strings.flat_map(str::bytes).map(|key| palette[usize::from(key)]).collect::<Option<_>>()?;
    let size = Size::new(width, height);
    (pixels.len() == size.area()).then(|| Grid::from_cells(size, pixels))
}
