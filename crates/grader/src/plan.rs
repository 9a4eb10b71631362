//! Which groups of checks this machine can make, and on which display.

use std::path::Path;

use crate::display::Display;
use crate::error::{GradeError, Result, Tool};
use crate::request::{Groups, Request, Target};
use crate::sheet::Sheet;

/// The groups to run. One that cannot run is an error if it was asked for, and else is noted on the sheet.
pub(crate) fn groups(request: &Request, sheet: &mut Sheet) -> Result<Groups> {
    let wanted = request.groups.unwrap_or(Groups { project: true, maps: true, play: true, leaks: true });
    let mut choose = |group: &'static str, is_wanted: bool, need: Result<()>| match need {
        Err(cause) if is_wanted && request.groups.is_some() => {
            Err(GradeError::CannotCheck { group, cause: Box::new(cause) })
        }
        Err(cause) if is_wanted => {
            sheet.leave_out(group, cause.to_string());
            Ok(false)
        }
        _ => Ok(is_wanted),
    };
    let (sources, maps_display) = match request.target {
        Target::Command(_) => (Err(GradeError::NoSources), Ok(())),
        // A confined program can reach no display but the one that it is given.
        Target::Project(project) if project.is_confined => (Ok(()), require_display(request)),
        Target::Project(_) => (Ok(()), Ok(())),
    };
    let valgrind = Tool::Valgrind.require().and_then(|()| require_display(request));
    Ok(Groups {
        project: choose("project", wanted.project, sources)?,
        maps: choose("maps", wanted.maps, maps_display)?,
        play: choose("play", wanted.play, require_display(request))?,
        leaks: choose("leaks", wanted.leaks, valgrind)?,
    })
}

/// The display for these groups, whose programs may write in `folder`. `None` leaves the program whatever the user has.
pub(crate) fn display(request: &Request, groups: Groups, folder: &Path) -> Result<Option<Display>> {
    let is_useful = groups.need_display() || (groups.maps && require_display(request).is_ok());
    if !is_useful {
        return Ok(None);
    }
    if request.uses_own_display { Display::own(folder) } else { Display::private(folder) }.map(Some)
}

fn require_display(request: &Request) -> Result<()> {
    if !cfg!(target_os = "linux") {
        return Err(GradeError::NotLinux);
    }
    if request.uses_own_display { Ok(()) } else { Tool::Xvfb.require() }
}
