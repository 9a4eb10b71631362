//! The faults of a confined submission that uses too much.

use masmorra_arena::FaultCause;
use masmorra_process::{Bound, Rights, Usage};

pub(crate) fn fault_of(bound: Bound) -> FaultCause {
    match bound {
        Bound::Memory(mebibytes) => FaultCause::TooMuchMemory(mebibytes),
        Bound::FileBytes(mebibytes) => FaultCause::TooMuchWritten(mebibytes),
        Bound::FileCount(count) => FaultCause::TooManyFiles(count),
        Bound::Processes(count) => FaultCause::TooManyProcesses(count),
    }
}

/// The bound that a process which has ended had passed, or else the `cause` that was seen from outside.
pub(crate) fn true_cause(cause: FaultCause, usage: &Usage, rights: &Rights) -> FaultCause {
    if let Some(bound) = usage.passed_bound() {
        return fault_of(bound);
    }
    match (&cause, rights) {
        // Java's heap is sized to fit the bound, so Java meets it first.
        (FaultCause::Raised(exception), Rights::Confined(confinement))
            if exception.contains("Java heap space") =>
        {
            FaultCause::TooMuchMemory(confinement.max_mebibytes())
        }
        _ => cause,
    }
}
