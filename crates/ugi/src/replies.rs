//! Reading what an engine writes, with no process and no clock.

use masmorra_core::Session;
use masmorra_ghosts::Ghosts;

use crate::fault::EngineFault;
use masmorra_core::lines::{LineBuffer, MAX_LINE_LENGTH};

/// An engine's output that has not been read yet.
#[derive(Debug)]
pub struct Replies(LineBuffer);

impl Default for Replies {
    fn default() -> Self {
        Self(LineBuffer::new(MAX_LINE_LENGTH))
    }
}

impl Replies {
    /// Takes what the engine has written.
    pub fn receive(&mut self, bytes: &[u8]) {
        self.0.push(bytes);
    }

    /// Skips lines until one within the limit begins with `keyword`. Returns its second word, which may be empty.
    pub fn skip_to(&mut self, keyword: &str) -> Option<String> {
        while let Some(line) = self.0.next_line() {
            let mut words = line.text.split_whitespace();
            if !line.is_truncated && words.next() == Some(keyword) {
                return Some(words.next().unwrap_or_default().to_owned());
            }
        }
        None
    }
}

/// Plays the word that followed `bestmove`. A fault leaves the game as it was.
pub fn play_bestmove(session: &mut Session<Ghosts>, word: &str) -> Result<(), EngineFault> {
    let action = word.parse().map_err(|_| EngineFault::UnknownAction(word.to_owned()))?;
    session.play(action, drop).map_err(|refusal| EngineFault::IllegalAction(action, refusal))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn other_lines_and_overlong_ones_are_skipped() {
        let mut replies = Replies::default();
        replies.receive(format!("info depth 1\nbestmove @a1 {}\nbest", "x".repeat(5000)).as_bytes());
        assert_eq!(replies.skip_to("bestmove"), None);
        replies.receive(b"move @b1 ponder @c1\r\nreadyok\n");
        assert_eq!(replies.skip_to("bestmove").as_deref(), Some("@b1"));
        assert_eq!(replies.skip_to("readyok").as_deref(), Some(""));
    }
}
