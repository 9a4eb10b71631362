//! A record in the fragment of a URL: `#m1.`, then its zlib stream in URL-safe Base64.
//!
//! A browser sends the fragment to no server. zlib's checksum catches a link that was cut or mistyped.

use base64::Engine;
use base64::engine::general_purpose::URL_SAFE_NO_PAD;
use miniz_oxide::inflate::{TINFLStatus, decompress_to_vec_zlib_with_limit};

const FORMAT_VERSION: u32 = 1;
/// Browsers take longer URLs, but little else does.
const MAX_FRAGMENT_CHARS: usize = 32_000;
/// Enough for the longest link at a mail's width.
const MAX_LINES: usize = 500;
/// Bounds the work that a short link can ask for.
const MAX_RECORD_BYTES: usize = 256 << 10;

/// Why there is no link, or no record in one.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[allow(missing_docs)]
#[non_exhaustive]
pub enum LinkError {
    #[error("the link is damaged, most likely cut short; copy all of it")]
    Damaged,
    #[error("a link holds at most {MAX_FRAGMENT_CHARS} characters, and a record of at most 256 KiB")]
    TooLarge,
    #[error("the link needs a newer masmorra")]
    Newer,
}

/// The fragment for a record's text, with its `#`.
///
/// ```
/// # use masmorra_core::link;
/// let url = format!("https://example.org/games/{}", link::encode("some record")?);
/// assert_eq!(link::decode(&url)?, "some record");
/// # Ok::<(), link::LinkError>(())
/// ```
pub fn encode(record: &str) -> Result<String, LinkError> {
    if record.len() > MAX_RECORD_BYTES {
        return Err(LinkError::TooLarge);
    }
    let packed = miniz_oxide::deflate::compress_to_vec_zlib(record.as_bytes(), 9);
    let fragment = format!("#m{FORMAT_VERSION}.{}", URL_SAFE_NO_PAD.encode(packed));
    if fragment.len() > MAX_FRAGMENT_CHARS { Err(LinkError::TooLarge) } else { Ok(fragment) }
}

/// Whether the text is meant as a link: a web address or a bare fragment. It may still be damaged.
pub fn is_link(text: &str) -> bool {
    let text = text.trim_start_matches(is_wrapping);
    let begins =
        |prefix: &str| text.get(..prefix.len()).is_some_and(|start| start.eq_ignore_ascii_case(prefix));
    begins("http://") || begins("https://") || text.starts_with('#') && split(text).is_some()
}

/// Whether there is a link somewhere in a message.
pub fn is_within(text: &str) -> bool {
    split(text).is_some()
}

/// The record in a link. Line breaks within it, and words and punctuation around it, are ignored.
pub fn decode(link: &str) -> Result<String, LinkError> {
    let (version, data) = split(link).ok_or(LinkError::Damaged)?;
    match version {
        FORMAT_VERSION => {}
        0 => return Err(LinkError::Damaged),
        _ => return Err(LinkError::Newer),
    }
    let is_base64 = |letter: char| letter.is_ascii_alphanumeric() || "-_".contains(letter);
    let words =
        data.split(|letter: char| !is_base64(letter) && !letter.is_whitespace()).next().unwrap_or_default();
    // Whether a word is the link's next line or the message's, only the checksum can tell.
    let mut data = String::new();
    let mut attempt = Err(LinkError::Damaged);
    for word in words.split_whitespace().take(MAX_LINES) {
        data.push_str(word);
        attempt = unpack(&data);
        if attempt != Err(LinkError::Damaged) {
            break;
        }
    }
    attempt
}

fn unpack(data: &str) -> Result<String, LinkError> {
    if data.len() > MAX_FRAGMENT_CHARS {
        return Err(LinkError::TooLarge);
    }
    let packed = URL_SAFE_NO_PAD.decode(data).map_err(|_| LinkError::Damaged)?;
    let record =
        decompress_to_vec_zlib_with_limit(&packed, MAX_RECORD_BYTES).map_err(|error| match error.status {
            TINFLStatus::HasMoreOutput => LinkError::TooLarge,
            _ => LinkError::Damaged,
        })?;
    String::from_utf8(record).map_err(|_| LinkError::Damaged)
}

fn split(link: &str) -> Option<(u32, &str)> {
    link.match_indices("#m").find_map(|(at, mark)| {
        let rest = &link[at + mark.len()..];
        let (version, data) = rest.split_at(rest.find(|letter: char| !letter.is_ascii_digit())?);
        Some((version.parse().ok()?, data.strip_prefix('.')?))
    })
}

fn is_wrapping(letter: char) -> bool {
    letter.is_whitespace() || "<>()\"'.,;!?".contains(letter)
}

#[cfg(test)]
mod tests {
    use super::*;

    const RECORD: &str = "masmorra record 1\nnote a Inês\nend\n";

    #[test]
    fn a_link_survives_mail() {
        let link = format!("https://example.org/a.b/?x=1{}", encode(RECORD).unwrap());
        for sent in
            [format!("<{link}>."), format!(" {}\r\n{} \n", &link[..40], &link[40..]), format!("\"{link}\",")]
        {
            assert!(is_link(&sent));
            assert_eq!(decode(&sent).as_deref(), Ok(RECORD));
        }
        let message = format!("Your #move! {link}\n\nSent from my phone");
        assert!(is_within(&message) && !is_link(&message));
        assert_eq!(decode(&message).as_deref(), Ok(RECORD));
    }

    #[test]
    fn no_cut_or_changed_link_gives_another_record() {
        let link = encode(RECORD).unwrap();
        for at in 0..link.len() {
            assert_eq!(decode(&link[..at]), Err(LinkError::Damaged));
            let changed = format!("{}A{}", &link[..at], &link[at + 1..]);
            assert!(decode(&changed).ok().is_none_or(|record| record == RECORD));
        }
        assert_eq!(decode(&link.replace("#m1", "#m2")), Err(LinkError::Newer));
    }

    #[test]
    fn a_short_link_cannot_hold_a_huge_record() {
        let at_limit = "0".repeat(MAX_RECORD_BYTES);
        assert_eq!(decode(&encode(&at_limit).unwrap()), Ok(at_limit));
        let bomb = miniz_oxide::deflate::compress_to_vec_zlib(&vec![b'0'; 10 << 20], 9);
        assert_eq!(decode(&format!("#m1.{}", URL_SAFE_NO_PAD.encode(bomb))), Err(LinkError::TooLarge));
        assert_eq!(decode(&format!("#m1.{}", "A".repeat(40_000))), Err(LinkError::TooLarge));
    }
}
