//! Checking maps, with the real program.

use std::fs;

use anyhow::Result;

use super::common::{measure, median, millis, square_map};

const MAX_SIDE: usize = 4096;

pub(super) fn check() -> Result<()> {
    // Walls in every other line, each with a gap at alternate ends.
    let winding = |along: usize, across: usize| {
        let gap = if across % 4 == 1 { 1 } else { MAX_SIDE - 2 };
        if across % 2 == 1 && along != gap { '1' } else { '0' }
    };
    let folder = tempfile::tempdir()?;
    for (name, map) in [
        ("open floor", square_map(MAX_SIDE, |_, _| '0')),
        ("a piece in every cell", square_map(MAX_SIDE, |_, _| 'C')),
        ("a corridor winding across", square_map(MAX_SIDE, winding)),
        ("a corridor winding down", square_map(MAX_SIDE, |x, y| winding(y, x))),
        ("a million wrong letters", square_map(MAX_SIDE, |x, y| if (x + y) % 16 == 0 { '?' } else { '0' })),
    ] {
        let status = i32::from(map.contains('?'));
        fs::write(folder.path().join("map.ber"), map)?;
        let check = || measure("solong check map.ber", folder.path(), status);
        let time = median(5, || Ok(check()?.1))?;
        let (_, _, memory) = check()?;
        println!("  {name:28}{:5.0} ms {memory:4.0} MB", millis(time));
    }
    Ok(())
}
