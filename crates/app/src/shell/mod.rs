//! What all games share: the stack of screens, the menu, saves, replays and help. It knows the games only as
//! [`Playable`], from the list that it is started with.

#[macro_use]
mod texts;

mod app;
mod background;
mod calendar;
mod catalogue;
pub(crate) mod commands;
mod context;
mod daily;
mod daily_result;
mod describe;
mod frame;
pub(crate) mod help;
mod job;
pub(crate) mod medals;
pub(crate) mod menu;
pub(crate) mod motion;
mod name;
mod network;
mod opening;
mod origin;
mod overlay;
mod playthrough;
mod receiving;
mod record_faults;
mod registration;
mod screen;
mod share;
mod stage;
mod store;
mod watch;

pub use app::App;
pub(crate) use background::{Alert, Background, LiveStatus};
pub use calendar::Calendar;
pub(crate) use calendar::Day;
pub(crate) use catalogue::{GameEntry, PerfectInformation, Playable};
pub(crate) use context::Context;
pub use context::{Clipboard, Host, Notice};
pub(crate) use daily_result::DailyResult;
pub(crate) use describe::facing;
pub(crate) use frame::Frame;
pub use job::Job;
pub(crate) use job::{POLL, Pending, Stop, Task, TaskRunner, run_as};
pub use name::Name;
pub(crate) use opening::{Opening, is_record_or_link};
pub(crate) use origin::{Ending, Extras, Kind, Source, Yes};
pub(crate) use playthrough::{Aid, AnyPlaythrough, Playthrough, Progress};
pub(crate) use receiving::receive;
pub use screen::Launch;
pub(crate) use screen::{Role, Screen};
pub(crate) use share::Share;
pub use share::{Download, Shared};
pub(crate) use stage::Stage;
pub(crate) use store::{
    ANIMATION, AnySetting, Best, BestCategory, Ranking, SaveStore, Secret, Seen, Setting, Settings, io_cause,
    one_of, stable_hash, switch,
};
pub use texts::Texts;
pub(crate) use watch::{Agent, Watch, headless_replay, replay};
