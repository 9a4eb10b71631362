//! Why a submission that was found cannot run.

use std::io;
use std::time::Duration;

use masmorra_arena::FaultCause;
use masmorra_core::text::quoted;
use masmorra_process::{ConfineError, io_cause};

use crate::limits::Limits;

pub(crate) const COMPILE_TIMEOUT: Duration = Duration::from_secs(120);

/// Why a submission cannot run. Displays as what follows its name in a sentence.
#[derive(Debug, thiserror::Error)]
pub enum BuildError {
    /// This program is missing, which is not the student's fault.
    #[error("needs `{0}`, which is not installed or not on the PATH")]
    MissingTool(&'static str),
    /// It imports or includes this library, which is missing. That is not the student's fault either.
    #[error("needs {}, which is not installed", quoted(.0))]
    MissingPackage(String),
    /// The compiler said this. The lines are printable.
    #[error("does not compile")]
    Compile(Vec<String>),
    /// The compiler was stopped.
    #[error("did not compile within {} s", COMPILE_TIMEOUT.as_secs())]
    CompileTimeout,
    /// The compiler passed a bound of its confinement.
    #[error("does not compile: {0}")]
    PassedBound(FaultCause),
    /// This system cannot confine it, which is not the student's fault.
    #[error("cannot be confined: {0}")]
    Unconfinable(#[from] ConfineError),
    /// It was not copied.
    #[error("is larger than {} MiB", Limits::STUDENT.max_mebibytes)]
    TooLarge,
    /// The system refused.
    #[error("cannot be copied and compiled: {}", io_cause(.0))]
    System(#[from] io::Error),
}
