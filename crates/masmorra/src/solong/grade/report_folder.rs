//! The folder of `--out`: the maps, the screenshots and the page.

use std::fs;
use std::path::{Path, PathBuf};

use super::page;
use super::report::Report;
use crate::failure::{Failure, Result};
use crate::files::{self, Target};
use crate::output::printable_path;
use crate::solong::suite;

const PAGE: &str = "report.html";
const MAPS: &str = "maps";
const SCREENSHOTS: &str = "screenshots";

pub(super) struct ReportFolder<'a>(&'a Path);

impl<'a> ReportFolder<'a> {
    /// Makes sure now that the report can be written later, and that it replaces nothing but an earlier one.
    pub(super) fn reserve(path: &'a Path) -> Result<Self> {
        let page = path.join(PAGE);
        let has_earlier_report = files::read(&page).is_ok_and(|bytes| page::is_ours(&bytes));
        let in_the_way =
            [PAGE, MAPS, SCREENSHOTS].map(|name| path.join(name)).into_iter().find(|path| path.exists());
        if let Some(path) = in_the_way
            && !has_earlier_report
        {
            return Err(Failure::Usage(format!(
                "{} is in the way of the report; give --out a new folder",
                printable_path(&path)
            )));
        }
        files::create_folder(path)?;
        Target::reserve(Some(&page), None)?;
        Ok(Self(path))
    }

    pub(super) fn maps(&self) -> PathBuf {
        self.0.join(MAPS)
    }

    /// Gives the path of the page.
    pub(super) fn write(&self, report: &Report) -> Result<PathBuf> {
        // The page comes first, since it marks the rest as ours.
        let page = self.0.join(PAGE);
        Target::new(&page).write(page::render(report))?;
        for map in &report.sheet.maps_used {
            suite::write_content(&self.maps().join(&map.path), &map.content)?;
        }
        for result in &report.sheet.results {
            let path = self.0.join(SCREENSHOTS).join(format!("{}.png", result.check));
            match &result.screenshot {
                Some(screenshot) => {
                    files::create_folder(&self.0.join(SCREENSHOTS))?;
                    Target::in_batch(&path).write(&screenshot.png)?;
                }
                // An earlier report's picture would show a fault that is gone.
                None => drop(fs::remove_file(&path)),
            }
        }
        Ok(page)
    }
}
