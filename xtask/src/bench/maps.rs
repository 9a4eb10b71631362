//! Checking and solving maps, with the real program.

use std::fs;

use anyhow::Result;
use masmorra_core::Rng;

use super::{measure, median, millis, square_map};

const LARGEST_SIDE: usize = 4096;

pub(super) fn check() -> Result<()> {
    // Walls in every other line, each with a gap at alternate ends.
    let winding = |along: usize, across: usize| {
        let gap = if across % 4 == 1 { 1 } else { LARGEST_SIDE - 2 };
        if across % 2 == 1 && along != gap { '1' } else { '0' }
    };
    let folder = tempfile::tempdir()?;
    for (name, map) in [
        ("open floor", square_map(LARGEST_SIDE, |_, _| '0')),
        ("a piece in every cell", square_map(LARGEST_SIDE, |_, _| 'C')),
        ("a corridor winding across", square_map(LARGEST_SIDE, winding)),
        ("a corridor winding down", square_map(LARGEST_SIDE, |x, y| winding(y, x))),
        (
            "a million wrong letters",
            square_map(LARGEST_SIDE, |x, y| if (x + y) % 16 == 0 { '?' } else { '0' }),
        ),
    ] {
        fs::write(folder.path().join("map.ber"), map)?;
        let time = median(5, || Ok(measure("solong check map.ber", folder.path())?.1))?;
        let (_, _, memory) = measure("solong check map.ber", folder.path())?;
        println!("  {name:28}{:5.0} ms {memory:4.0} MB", millis(time));
    }
    Ok(())
}

pub(super) fn solve() -> Result<()> {
    let folder = tempfile::tempdir()?;
    for (side, pieces, octoroks) in [
        (40, 100, 0),
        (56, 200, 0),
        (80, 400, 0),
        (56, 100, 60),
        (1000, 50_000, 0),
        (LARGEST_SIDE, 30_000, 0),
    ] {
        let mut rng = Rng::new(1);
        let mut letters: Vec<char> = (0..side * side)
            .map(|cell| if cell % 2 + cell / side % 2 == 0 && rng.chance(1, 2) { '1' } else { '0' })
            .collect();
        let inside = |cell: &usize| {
            [cell % side, cell / side].iter().all(|&along| along % (side - 1) != 0) && cell / side != side / 2
        };
        let mut cells: Vec<usize> = (0..side * side).filter(inside).collect();
        for (rank, &cell) in rng.draw(&mut cells, pieces - 1 + octoroks).iter().enumerate() {
            letters[cell] = if rank < octoroks { 'X' } else { 'C' };
        }
        fs::write(folder.path().join("map.ber"), square_map(side, |x, y| letters[y * side + x]))?;
        let (said, time, memory) =
            measure("solong solve map.ber --threads 1 --time-limit 10", folder.path())?;
        let verdict = said.lines().next().unwrap_or_default();
        println!(
            "  {side:4}x{side:<4} {pieces:6} pieces {octoroks:3} Octoroks {:6.2} s {memory:4.0} MB  {verdict}",
            time.as_secs_f64()
        );
    }
    Ok(())
}
