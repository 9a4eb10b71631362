//! The groups of checks that run the program: `maps`, `play` and `leaks`.

use crate::error::Result;
use crate::harness::Harness;
use crate::request::Groups;
use crate::sheet::Sheet;
use crate::{leaks, map_check, play, probe};

/// Adds the results of these groups to the sheet.
pub(crate) fn check(mut harness: Harness, groups: Groups, sheet: &mut Sheet) -> Result<()> {
    let probe_report = probe::run(&mut harness)?;
    sheet.quirks = probe_report.quirks;
    let mut accepts_valid_map = probe_report.refusal.is_none();
    if groups.maps {
        let (score, quirk) = map_check::run(&harness)?;
        accepts_valid_map = score.accepts_valid_map;
        sheet.maps = Some(score);
        sheet.quirks.extend(quirk);
    }
    sheet.accepts_no_valid_map = !accepts_valid_map;

    if groups.need_display() {
        let first_game = play::FirstGame::play(&harness, probe_report.refusal)?;
        if groups.play {
            sheet.results.extend(play::check(&harness, &first_game)?);
        }
        if groups.leaks {
            sheet.results.push(leaks::check(&harness, &first_game)?);
        }
    }
    sheet.maps_used = harness.into_maps_used();
    Ok(())
}
