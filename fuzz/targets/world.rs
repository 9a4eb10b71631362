//! Wumpus worlds, in the native, UC Irvine and Holder formats.
#![no_main]

use masmorra_core::{Game, text};
use masmorra_fuzz::{assert_placed, round_trip};
use masmorra_wumpus::{ENTRANCE, Rules, Setup, Wumpus, read_world};

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let text = text::decode(bytes);
    let Ok((_, world)) = read_world(&text).inspect_err(|error| assert_placed(error, &text)) else { return };
    assert!(world.at(ENTRANCE).is_empty());
    // A few digits can ask for a million cells, and writing those would take all the time.
    if world.size().area() > 2000 {
        return;
    }
    for rules in Rules::ALL {
        let Ok(setup) = Setup::new(rules, world.clone()) else { continue };
        assert!(!Wumpus::new(&setup).status().is_over());
        assert_eq!(round_trip(&setup.to_string()), Some(setup));
    }
});
