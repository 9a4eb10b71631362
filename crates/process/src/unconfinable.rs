//! Takes the place of `confine` on Windows, which has no means to confine a program that safe code can use.

use std::io;
use std::path::{Path, PathBuf};
use std::process::Command;

use process_wrap::std::ChildWrapper;

use crate::confine_options::{ConfineError, ConfineOptions};
use crate::streams::Streams;
use crate::usage::Usage;

const CAUSE: &str = "masmorra cannot do that on Windows, though it can in WSL 2";

/// A confinement, of which there is none on this system.
#[derive(Clone, Debug)]
pub enum Confinement {}

#[allow(missing_docs, reason = "the real type has them")]
impl Confinement {
    pub fn check(_options: &ConfineOptions) -> Result<(), ConfineError> {
        Err(ConfineError::Unsupported(CAUSE))
    }

    pub fn new(_folder: &Path, _options: &ConfineOptions) -> Result<Self, ConfineError> {
        Err(ConfineError::Unsupported(CAUSE))
    }

    pub fn allow_reading(&mut self, _paths: &[PathBuf]) {
        match *self {}
    }

    pub fn allow_memory(&mut self, _mebibytes: u64) {
        match *self {}
    }

    pub fn allow_building(&mut self) -> Result<(), ConfineError> {
        match *self {}
    }

    pub fn allow_display(&mut self, _socket: &Path, _authority: &[u8]) -> Result<(), ConfineError> {
        match *self {}
    }

    pub fn check_reach(&self, _program: &Path) -> Result<(), ConfineError> {
        match *self {}
    }

    pub fn max_mebibytes(&self) -> u64 {
        match *self {}
    }

    pub(crate) fn spawn(&self, _: &Command, _: Streams) -> io::Result<(Box<dyn ChildWrapper>, Usage)> {
        match *self {}
    }
}
