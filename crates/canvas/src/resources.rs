//! What is kept from one picture to the next, so that none has to load or allocate it.

use crate::font::Font;
use crate::light::LightMap;
use crate::sprites::Sprites;

pub(crate) struct Resources {
    pub(crate) sprites: Sprites,
    pub(crate) font: Font,
    /// The board at one pixel to a sprite's pixel, before it is enlarged.
    pub(crate) scratch: Vec<u32>,
    pub(crate) light: LightMap,
}

impl Default for Resources {
    fn default() -> Self {
        Self {
            sprites: Sprites::load(),
            font: Font::default(),
            scratch: Vec::new(),
            light: LightMap::default(),
        }
    }
}
