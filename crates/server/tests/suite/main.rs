//! The real program, over loopback.

mod events;
mod harness;
mod limits;
mod requests;
mod site;
mod storage;
