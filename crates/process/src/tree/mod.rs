//! The processes that a child has become, as the system lists them.

#[cfg(target_os = "linux")]
mod linux;
#[cfg(not(target_os = "linux"))]
mod portable;

#[cfg(target_os = "linux")]
pub(crate) use self::linux::Tree;
#[cfg(not(target_os = "linux"))]
pub(crate) use self::portable::Tree;
