//! A grade's link to its caller: progress out, and a request to stop in.

/// Whoever waits for a grade.
pub trait Supervisor: Sync {
    /// Says what is being done now.
    fn show(&self, activity: &str);
    /// Whether to give up.
    fn should_stop(&self) -> bool;
}
