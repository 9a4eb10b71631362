//! The `so_long` program, which speaks as the 42 assignment and its public testers expect.

use std::cell::RefCell;
use std::ffi::OsString;
use std::path::Path;
use std::rc::Rc;

use masmorra_app::App;
use masmorra_app::solong::{Announcement, assignment};
use masmorra_solong::{Dialect, Level, Outcome};

use crate::failure::Failure;
use crate::front_end::{FrontEnd, plain_host};
use crate::output::counted;
use crate::{interrupt, solong};

/// Runs `so_long` with these arguments, which don't include its name. Returns the exit status.
pub fn so_long(args: impl IntoIterator<Item = OsString>) -> u8 {
    interrupt::survive_file_limit();
    let played = match &args.into_iter().collect::<Vec<_>>()[..] {
        [path] if !is_option(path) => load(Path::new(path)).and_then(play),
        _ => Err("give exactly one map: so_long MAP.ber".to_owned()),
    };
    interrupt::reraise();
    played.map_or_else(
        |cause| {
            // Testers count the lines that hold the word, so the cause must not repeat it.
            result!("Error\n{}", cause.replace("Error", "error")).ok();
            1
        },
        |()| 0,
    )
}

fn is_option(arg: &OsString) -> bool {
    arg.as_encoded_bytes().starts_with(b"-") && !Path::new(arg).exists()
}

fn load(path: &Path) -> Result<Level, String> {
    let (report, _) = solong::check_file(path, &Dialect { strict: true, ..Dialect::default() });
    report.into_level().map_err(|problem| {
        let place = problem.place.map(|place| format!("line {}, column {}: ", place.line, place.column));
        let option =
            problem.option.as_ref().map(|option| format!("; `masmorra solong play {option}` allows this"));
        format!("{}{}{}", place.unwrap_or_default(), problem.cause, option.unwrap_or_default())
    })
}

fn play(level: Level) -> Result<(), String> {
    let cause = |failure| if let Failure::Usage(cause) = failure { cause } else { String::new() };
    let front_end = FrontEnd::find(false).map_err(cause)?;
    // Lines that reach the terminal, also through `tee`, would scroll the game, so they wait for its end.
    let hold_back = matches!(front_end, FrontEnd::Terminal(_));
    let held = Rc::new(RefCell::new(Vec::new()));
    let announce = {
        let held = Rc::clone(&held);
        move |announcement| if hold_back { held.borrow_mut().push(announcement) } else { print(announcement) }
    };
    let mut app = App::open(assignment(level, Rc::new(announce)), plain_host());
    let shown = front_end.run(&mut app, |_, _| {});
    held.take().into_iter().for_each(print);
    shown.map_err(cause)
}

/// A reader that has gone away is no reason to end the player's game, so failures are ignored.
fn print(announcement: Announcement) {
    let line = match announcement {
        Announcement::Moved(moves) => format!("Moves: {moves}"),
        Announcement::Ended(Outcome::Won, moves) => format!("You won in {}.", counted(moves, "move")),
        Announcement::Ended(Outcome::Dead, moves) => {
            format!("You were hit after {}.", counted(moves, "move"))
        }
        Announcement::Abandoned => "Error\nThe quest was abandoned.".to_owned(),
    };
    result!("{line}").ok();
}
