//! Pools of light in a few dithered steps, laid over a board's tiles before it is enlarged.

use masmorra_core::{Pos, Size};
use masmorra_scene::Light;

/// The light on each pixel. Lamps meet here first, so that two that overlap do not tint a pixel twice.
#[derive(Default)]
pub(crate) struct LightMap {
    steps: Vec<u8>,
    size: Size,
    ambient: u8,
}

impl LightMap {
    pub(crate) fn reset(&mut self, size: Size, ambient: Light) {
        self.size = size;
        self.ambient = ambient as u8;
        self.steps.clear();
        self.steps.resize(size.area(), self.ambient);
    }

    pub(crate) fn add_lamp(&mut self, middle: Pos, radius: f32, peak: Light) {
        let rings = (peak as u8).saturating_sub(self.ambient);
        for ring in 0..rings {
            // The innermost disc is half as wide again as a ring.
            let radius = radius * (1.0 - f32::from(ring) / (f32::from(rings) + 0.5));
            self.add_disc(middle, radius, self.ambient + ring + 1);
        }
    }

    /// A disc whose edge is a chequered fringe.
    fn add_disc(&mut self, middle: Pos, radius: f32, step: u8) {
        let Size { width, height } = self.size;
        let solid = radius - (radius / 6.0).min(4.0);
        for y in (middle.y - radius as i32).max(0)..(middle.y + radius as i32).min(height) {
            let down = (y - middle.y) as f32 + 0.5;
            let span = |radius: f32| {
                let half = ((radius * radius - down * down).max(0.0).sqrt() + 0.5) as i32;
                [middle.x - half, middle.x + half].map(|x| x.clamp(0, width) as usize)
            };
            let [outer_left, outer_right] = span(radius);
            let [left, right] = span(solid);
            let row = &mut self.steps[(y * width) as usize..][..width as usize];
            for pixel in &mut row[left..right] {
                *pixel = step.max(*pixel);
            }
            // The pattern is fixed to the lamp, so that it does not flicker as the camera moves.
            let phase = ((y + middle.x + middle.y) & 1) as usize;
            for x in (outer_left..left).chain(right..outer_right).filter(|x| x & 1 == phase) {
                row[x] = step.max(row[x]);
            }
        }
    }

    pub(crate) fn apply(&self, pixels: &mut [u32]) {
        // Most blocks have one step throughout, and then the work vectorises, or there is none.
        const BLOCK: usize = 8;
        let (blocks, rest) = pixels.as_chunks_mut::<BLOCK>();
        let (block_steps, rest_steps) = self.steps.as_chunks::<BLOCK>();
        for (block, steps) in blocks.iter_mut().zip(block_steps) {
            if *steps != [steps[0]; BLOCK] {
                tint_each(block, steps);
            } else if steps[0] != Light::Plain as u8 {
                *block = block.map(|pixel| tint(pixel, steps[0]));
            }
        }
        tint_each(rest, rest_steps);
    }
}

fn tint_each(pixels: &mut [u32], steps: &[u8]) {
    for (pixel, &step) in pixels.iter_mut().zip(steps) {
        *pixel = tint(*pixel, step);
    }
}

/// A colour in this light.
pub(crate) fn lit(colour: u32, light: Light) -> u32 {
    tint(colour, light as u8)
}

/// Shade is cool and torchlight is warm. Each step scales blue, green and red, in 64ths, and adds to them.
fn tint(colour: u32, step: u8) -> u32 {
    const STEPS: [[[u16; 4]; 2]; 5] = [
        [[32, 25, 24, 64], [5, 2, 2, 0]],
        [[51, 45, 44, 64], [4, 1, 1, 0]],
        [[64, 64, 64, 64], [0, 0, 0, 0]],
        [[62, 67, 70, 64], [0, 5, 11, 0]],
        [[60, 72, 77, 64], [0, 12, 24, 0]],
    ];
    let [scale, add] = &STEPS[usize::from(step)];
    let bytes = colour.to_le_bytes();
    u32::from_le_bytes(std::array::from_fn(|n| {
        ((u16::from(bytes[n]) * scale[n] / 64) + add[n]).min(255) as u8
    }))
}
