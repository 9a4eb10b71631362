//! The pixels that the page puts on its canvas.

use masmorra_canvas::Canvas;
use masmorra_core::{Pos, Size};
use masmorra_scene::{Input, Scene};

/// Text is too small to read with fewer CSS pixels than this to each of the font's.
const LEAST_LEGIBLE: f32 = 0.8;
/// Past this the browser's own copying would miss frames.
const LONGEST_SIDE: i32 = 8192;

#[derive(Default)]
pub(crate) struct Picture {
    canvas: Canvas,
    /// Red, green, blue and alpha, in memory order.
    pub(crate) pixels: Vec<u32>,
    pub(crate) size: Size,
    /// The screen's pixels to each of the picture's. A whole number keeps the picture crisp.
    pub(crate) enlargement: f32,
}

impl Picture {
    pub(crate) fn fit(&mut self, width: i32, height: i32, density: f32) {
        let screen = Size::new(width.clamp(1, LONGEST_SIDE), height.clamp(1, LONGEST_SIDE));
        let room = Canvas::room(screen);
        self.enlargement = match room as i32 {
            // On a small phone or a low window, legible beats crisp: it is drawn a size larger, and the browser shrinks it.
            scale if (scale as f32) < LEAST_LEGIBLE * density || scale == 1 && room > 1.5 => {
                (0.999 * room / (scale + 1) as f32).max(0.3)
            }
            // A dense screen is spared most of the painting where the browser can enlarge exactly.
            scale if scale % 2 == 0 => (scale / 2).max(1) as f32,
            scale if scale % 3 == 0 => (scale / 3) as f32,
            _ => 1.0,
        };
        let side = |side: i32| ((side as f32 / self.enlargement) as i32).max(1);
        self.size = Size::new(side(screen.width), side(screen.height));
    }

    pub(crate) fn reach(&self) -> Size {
        Canvas::reach(self.size)
    }

    pub(crate) fn paint(&mut self, scene: &Scene) {
        self.pixels.resize(self.size.area(), 0);
        self.canvas.draw(scene, &mut self.pixels, self.size);
        self.pixels.iter_mut().for_each(|pixel| *pixel = pixel.swap_bytes().rotate_right(8));
    }

    pub(crate) fn click(&self, pixel: Pos) -> Option<Input> {
        self.canvas.click(pixel)
    }
}
