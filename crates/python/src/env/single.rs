//! What a single environment returns. Python would take longer to gather it than the step takes.

use masmorra_envs::{Buffers, Spec};
use numpy::ndarray::ArrayView3;
use numpy::{PyArray1, ToPyArray};
use pyo3::intern;
use pyo3::prelude::*;
use pyo3::types::{PyDict, PyString};

use crate::value_error;

/// A copy of the observation, and the info, of a batch of one environment.
pub(super) fn observe<'py>(
    py: Python<'py>,
    spec: &Spec,
    buffers: &Buffers,
) -> PyResult<(Bound<'py, PyAny>, Bound<'py, PyDict>)> {
    let info = PyDict::new(py);
    info.set_item(intern!(py, "is_success"), buffers.won[0] == 1)?;
    if spec.has_levels {
        info.set_item(intern!(py, "level"), buffers.levels[0])?;
    }
    if spec.has_masks {
        info.set_item(intern!(py, "action_mask"), PyArray1::from_slice(py, buffers.masks))?;
    }
    if spec.is_text {
        let text = buffers.observations.split(|&byte| byte == 0).next().unwrap_or_default();
        return Ok((PyString::new(py, &String::from_utf8_lossy(text)).into_any(), info));
    }
    // An array whose number of axes is fixed is quicker to make.
    let observation = match spec.shape[..] {
        [first, second, third] => {
            let view = ArrayView3::from_shape([first, second, third], buffers.observations);
            view.map_err(value_error)?.to_pyarray(py).into_any()
        }
        _ => PyArray1::from_slice(py, buffers.observations).into_any(),
    };
    Ok((observation, info))
}
