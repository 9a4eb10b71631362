//! Rust's errors as Python's exceptions.

use pyo3::PyErr;
use pyo3::exceptions::PyValueError;

pub(crate) fn value_error(cause: impl ToString) -> PyErr {
    PyValueError::new_err(cause.to_string())
}
