//! The real program, over loopback.

mod harness;
mod limits;
mod requests;
mod site;
mod storage;
