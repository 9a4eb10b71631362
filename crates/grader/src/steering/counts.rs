//! Finding a move count in what a game prints, however it is worded.

use std::collections::BTreeSet;

/// The whole numbers in a text.
pub(crate) fn numbers(text: &str) -> BTreeSet<i64> {
    let digit_runs = text.split(|letter: char| !letter.is_ascii_digit());
    digit_runs.filter_map(|digits| digits.parse::<u32>().ok()).map(i64::from).collect()
}

/// The values from which a count could have started, if each output is to hold it plus the output's index.
pub(crate) fn starts<'a>(outputs: impl IntoIterator<Item = &'a str>) -> BTreeSet<i64> {
    let starts_of =
        |(index, output): (i64, &str)| numbers(output).iter().map(|number| number - index).collect();
    let candidates = (0..).zip(outputs).map(starts_of);
    candidates.reduce(|common: BTreeSet<i64>, next| &common & &next).unwrap_or_default()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_count_is_found_among_other_numbers() {
        let outputs = ["0/2 coins, move #9", "0/2 coins, move #10", "\r1/2 coins, move #11"];
        assert_eq!(starts(outputs), [9].into());
    }

    #[test]
    fn a_count_that_skips_or_stands_has_no_start() {
        assert_eq!(starts(["2", "4", "6"]), [].into());
        assert_eq!(starts(["1", "", "3"]), [].into());
    }
}
