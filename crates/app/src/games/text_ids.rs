//! For tests: a family of text ids.

use std::fmt::Display;

/// `pattern` with each of the values in place of its `*`.
pub(super) fn ids(pattern: &str, values: impl IntoIterator<Item = impl Display>) -> Vec<String> {
    values.into_iter().map(|value| pattern.replace('*', &value.to_string())).collect()
}
