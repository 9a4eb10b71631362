//! Wumpus worlds, in the native, UC Irvine and Holder formats, and recipes.
#![no_main]

use masmorra_core::{Game, text};
use masmorra_fuzz::{assert_placed, round_trip};
use masmorra_wumpus::{ENTRANCE, Recipe, Rules, Setup, WorldFile, Wumpus};
use strum::VariantArray;

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let text = text::decode(bytes);
    if let Ok(recipe) = text.parse::<Recipe>() {
        assert_eq!(recipe.to_string().parse(), Ok(recipe));
    }
    let world = match WorldFile::parse(&text, None) {
        Ok(file) => file.world,
        Err(error) => return assert_placed(&error.into(), &text),
    };
    assert!(world.at(ENTRANCE).is_empty());
    // A few digits can ask for a million cells, and writing those would take all the time.
    if world.size().area() > 2000 {
        return;
    }
    for &rules in Rules::VARIANTS {
        let Ok(setup) = Setup::new(rules, world.clone()) else { continue };
        assert!(!Wumpus::new(&setup).status().is_over());
        assert_eq!(round_trip(&setup.to_string()), Some(setup));
    }
});
