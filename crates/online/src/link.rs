//! A server's address, and the link to one of its games.

use std::fmt;
use std::str::FromStr;

use crate::{GameId, Token};

const MARKER: &str = "#game.";
const SEAT_MARKER: &str = ".seat.";
const MAX_ADDRESS_LENGTH: usize = 200;

/// Where a server has its site: an http or https address that ends in a slash.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Server(String);

impl Server {
    /// The address to which a new game is posted.
    pub fn games_url(&self) -> String {
        format!("{self}api/games")
    }

    /// Whether only this computer can reach it.
    pub fn is_loopback(&self) -> bool {
        let host = self.0.split('/').nth(2).unwrap_or_default();
        ["localhost", "127.0.0.1", "[::1]"]
            .iter()
            .any(|name| host.strip_prefix(name).is_some_and(|rest| rest.is_empty() || rest.starts_with(':')))
    }
}

/// Takes the address of the site's page too, with any query or fragment.
impl FromStr for Server {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        let page = text.trim().split(['?', '#']).next().unwrap_or_default();
        let (scheme, rest) = page.split_once("://").unwrap_or_default();
        let (host, path) = rest.split_once('/').unwrap_or((rest, ""));
        let scheme = scheme.to_ascii_lowercase();
        let is_plain = page.len() <= MAX_ADDRESS_LENGTH && page.bytes().all(|byte| byte.is_ascii_graphic());
        if !is_plain || !["http", "https"].contains(&scheme.as_str()) || host.is_empty() || host.contains('@')
        {
            return Err("a server's address is like https://example.org/".to_owned());
        }
        let folder = path.trim_end_matches("index.html").trim_end_matches('/');
        let slash = if folder.is_empty() { "" } else { "/" };
        Ok(Self(format!("{scheme}://{}/{folder}{slash}", host.to_ascii_lowercase())))
    }
}

impl fmt::Display for Server {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.0)
    }
}

/// The link to a game. All that tells of the game is after the `#`, which browsers send to no server.
#[derive(Clone, Debug, PartialEq, Eq)]
#[allow(missing_docs)]
pub struct GameLink {
    pub server: Server,
    pub id: GameId,
    /// Only in a link that a player takes to another device of their own, and never in an invitation.
    pub token: Option<Token>,
}

impl GameLink {
    /// Whether the text is meant as such a link, or holds one. It may still be damaged.
    pub fn is_within(text: &str) -> bool {
        text.contains(MARKER)
    }

    /// This link without its token, which anyone may have.
    pub fn invitation(&self) -> Self {
        Self { token: None, ..self.clone() }
    }

    /// The link's end, from the `#`.
    pub fn fragment(&self) -> String {
        match self.token {
            None => format!("{MARKER}{}", self.id),
            Some(token) => format!("{MARKER}{}{SEAT_MARKER}{token}", self.id),
        }
    }

    /// The address of one of the game's requests, such as `events`.
    pub fn url(&self, request: &str) -> String {
        format!("{}/{}/{request}", self.server.games_url(), self.id)
    }

    fn find(text: &str) -> Option<Self> {
        let (before, after) = text.split_once(MARKER)?;
        let lower_case = before.to_ascii_lowercase();
        let start = lower_case.rfind("http://").max(lower_case.rfind("https://"))?;
        let server = before[start..].parse().ok()?;

        let after: String = after.split_whitespace().collect();
        let (id, rest) = GameId::split_off(&after)?;
        let token = match rest.strip_prefix(SEAT_MARKER) {
            Some(rest) => Some(Token::split_off(rest)?.0),
            None => None,
        };
        Some(Self { server, id, token })
    }
}

/// Words and punctuation around the link are ignored, and so are line breaks after its `#`.
impl FromStr for GameLink {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        Self::find(text).ok_or_else(|| "the link to the online game is cut short or damaged".to_owned())
    }
}

impl fmt::Display for GameLink {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}{}", self.server, self.fragment())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const LINK: &str = "https://example.org/play/#game.00112233445566778899";

    #[test]
    fn a_link_is_found_however_it_was_passed_on() {
        for text in [
            format!("Come and play: <{LINK}>. Now!"),
            format!("{LINK}.\r\n"),
            LINK.replace("play/", "play/index.html?from=chat"),
            LINK.replace("https://example", "HTTPS://Example").replace("4455", "44\n  55"),
        ] {
            assert_eq!(text.parse::<GameLink>().unwrap().to_string(), LINK, "{text}");
        }
    }

    #[test]
    fn a_seat_is_kept_but_is_in_no_invitation() {
        let text = format!("{LINK}.seat.{}", "ab".repeat(16));
        let link: GameLink = text.parse().unwrap();
        assert_eq!((link.to_string(), link.invitation().to_string()), (text, LINK.to_owned()));
    }

    #[test]
    fn a_damaged_link_is_refused() {
        let other_scheme = LINK.replace("https", "ftp");
        for text in [&LINK[..LINK.len() - 1], &LINK[25..], &format!("{LINK}.seat.12"), &other_scheme] {
            assert!(text.parse::<GameLink>().is_err(), "{text}");
        }
    }
}
