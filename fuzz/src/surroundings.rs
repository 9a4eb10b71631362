// What `ugi` and `agent` put around the private modules of `crates/masmorra` that they compile. Linking that
// crate instead would build the window and the sound, and would start real processes.

use masmorra_fuzz::wire;

static PRINTED: std::sync::Mutex<Vec<String>> = std::sync::Mutex::new(Vec::new());

macro_rules! result {
    ($($format:tt)*) => {{
        $crate::PRINTED.lock().unwrap().push(format!($($format)*));
        Ok::<(), $crate::failure::Failure>(())
    }};
}

macro_rules! remark {
    ($($format:tt)*) => { masmorra_fuzz::assert_printable(&format!($($format)*)) };
}

#[allow(dead_code)]
#[path = "../../crates/masmorra/src/failure.rs"]
mod failure;

mod output {
    pub(crate) fn shown(path: &std::path::Path) -> String {
        path.display().to_string()
    }
}

mod child {
    pub(crate) fn fatal_signal(_: std::process::ExitStatus) -> Option<String> {
        None
    }
}

/// The results since the last call.
fn printed() -> Vec<String> {
    std::mem::take(&mut PRINTED.lock().unwrap())
}
