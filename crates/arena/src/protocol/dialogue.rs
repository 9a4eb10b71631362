//! The referee's side of the protocol as text and bytes, with no process and no clock.

use masmorra_core::lines::{LineBuffer, MAX_LINE_LENGTH};
use masmorra_wumpus::{Action, Outcome, Rules, View};

use super::adapter::{Adapter, Batch, parse_label};
use super::message::{end_line, sense_line, start_line};
use crate::agent::Attempt;
use crate::fault::{Fault, FaultCause, Transcript};
use crate::labels::{Labels, MAX_LABELS};

/// One answer may remove every label, and give as many to other cells.
const MAX_LABEL_LINES: usize = 2 * MAX_LABELS;

/// The conversation with one process of an agent, over any number of worlds. It ends at the first fault.
#[derive(Debug)]
pub struct Dialogue {
    output: LineBuffer,
    /// Blank lines count too, or an agent could write them for ever.
    bytes_since_answer: usize,
    transcript: Transcript,
    adapter: Option<Adapter>,
    batch: Batch,
    labels: Labels,
    label_lines_since_request: usize,
}

impl Dialogue {
    /// The conversation with an adapter, or with a program that speaks the protocol itself.
    pub fn new(adapter: Option<Adapter>) -> Self {
        Self {
            output: LineBuffer::new(MAX_LINE_LENGTH).splitting_at_cr(),
            bytes_since_answer: 0,
            transcript: Transcript::default(),
            adapter,
            batch: Batch::default(),
            labels: Labels::default(),
            label_lines_since_request: 0,
        }
    }

    /// Takes what the agent has written.
    pub fn receive(&mut self, bytes: &[u8]) {
        self.output.push(bytes);
        self.bytes_since_answer += bytes.len();
    }

    /// The next of the actions that an adapter has sent ahead. While there is one, no request is due.
    pub fn action_ahead(&mut self) -> Result<Option<Action>, FaultCause> {
        self.batch.next()
    }

    /// Adds to `text` the lines that ask for the next action.
    pub fn request(&mut self, view: View, attempt: Attempt, text: &mut String) -> Result<(), FaultCause> {
        self.expect_no_output()?;
        self.label_lines_since_request = 0;
        if view.journal.actions() == 0 {
            self.labels = Labels::default();
            let mut line = start_line(view.journal.briefing(), attempt);
            if let Some(adapter) = self.adapter {
                adapter.extend_start(&mut line, view.journal.rules(), attempt);
            }
            self.write_line(text, line);
        }
        let mut line = sense_line(view.journal.percepts());
        if let Some(adapter) = self.adapter {
            adapter.extend_sense(&mut line, view);
        }
        self.write_line(text, line);
        Ok(())
    }

    /// The answer to the last request, if all of it has been received. It is an action of these rules.
    pub fn answer(&mut self, rules: Rules) -> Result<Option<Action>, FaultCause> {
        while let Some(line) = self.output.next_line() {
            let answer = line.text.trim();
            if !answer.is_empty() && self.adapter.is_none() {
                self.transcript.add_received(answer);
            }
            if line.is_truncated {
                return Err(FaultCause::AnswerTooLong);
            }
            if answer.is_empty() {
                continue;
            }
            self.bytes_since_answer = 0;
            if self.adapter.is_some_and(|adapter| adapter.is_live)
                && let Some((cell, text)) = parse_label(answer)
            {
                self.label_lines_since_request += 1;
                if self.label_lines_since_request > MAX_LABEL_LINES {
                    return Err(FaultCause::AnswerTooLong);
                }
                self.labels.set(cell, text);
                continue;
            }
            if self.adapter.is_some() {
                self.batch.read(answer, rules)?;
                return self.batch.next();
            }
            let action = match answer.parse() {
                Ok(action) if rules.actions().contains(&action) => action,
                _ => return Err(FaultCause::UnknownAction(answer.to_owned(), rules)),
            };
            self.expect_no_output()?;
            return Ok(Some(action));
        }
        if self.bytes_since_answer > MAX_LINE_LENGTH {
            self.transcribe_next_output();
            return Err(FaultCause::AnswerTooLong);
        }
        Ok(None)
    }

    /// Adds to `text` the line that tells how the world ended. It begins the next world's transcript.
    pub fn end(&mut self, outcome: Outcome, score: i64, text: &mut String) {
        self.transcript = Transcript::default();
        self.batch.clear();
        self.labels = Labels::default();
        self.write_line(text, end_line(outcome, score));
    }

    /// The labels that a live adapter has sent in this game, as they stand.
    pub fn labels(&self) -> Labels {
        self.labels.clone()
    }

    /// Takes what an adapter has reported that its agent returned in place of an action.
    pub fn take_ignored_answer(&mut self) -> Option<String> {
        self.batch.ignored.take()
    }

    /// Ends the conversation, and adds its last lines to the cause.
    pub fn into_fault(mut self, cause: FaultCause) -> Fault {
        // A student who wrote for another shell has never seen these lines.
        if self.adapter.is_some() {
            return match cause {
                FaultCause::TimedOut(timeout) => FaultCause::NeverReturned(timeout).into(),
                cause => cause.into(),
            };
        }
        // An answer that lacks only its newline is the likeliest reason for a wait in vain.
        if matches!(
            cause,
            FaultCause::TimedOut(_) | FaultCause::PipeClosed | FaultCause::Exited(_) | FaultCause::Crashed(_)
        ) {
            self.transcribe_next_output();
        }
        Fault { cause, output: Vec::new(), transcript: self.transcript }
    }

    fn write_line(&mut self, text: &mut String, line: String) {
        text.push_str(&line);
        text.push('\n');
        if self.adapter.is_none() {
            self.transcript.add_sent(line);
        }
    }

    fn expect_no_output(&mut self) -> Result<(), FaultCause> {
        if self.transcribe_next_output() { Err(FaultCause::UnrequestedOutput) } else { Ok(()) }
    }

    /// Moves the next line that is not blank, finished or not, to the transcript. Returns whether there was one.
    fn transcribe_next_output(&mut self) -> bool {
        while let Some(line) = self.output.next_line_or_rest() {
            let text = line.text.trim();
            if !text.is_empty() {
                self.transcript.add_received(text);
                return true;
            }
        }
        false
    }
}

#[cfg(test)]
mod tests {
    use masmorra_core::{Game, Pos};
    use masmorra_wumpus::{Setup, World, Wumpus};

    use super::*;

    /// Asks once, and gives the chunks one at a time until there is an action or a fault.
    fn answer_to(chunks: &[&str]) -> Result<Option<Action>, String> {
        let mut dialogue = Dialogue::new(None);
        let game = Wumpus::new(&Setup::new(Rules::Uci, World::fixed()).unwrap());
        let mut request = String::new();
        dialogue.request(game.view(), Attempt::default(), &mut request).unwrap();
        assert_eq!(request, "start rules=uci\nsense\n");
        for chunk in chunks {
            dialogue.receive(chunk.as_bytes());
            match dialogue.answer(Rules::Uci) {
                Ok(None) => {}
                Ok(action) => return Ok(action),
                Err(cause) => return Err(dialogue.into_fault(cause).to_string()),
            }
        }
        Ok(None)
    }

    #[test]
    fn an_answer_may_come_in_parts_and_in_any_usual_form() {
        for chunks in [&["cli", "mb\n"][..], &["\u{feff}CLIMB\r\n"], &["\n\n", " climb \r"]] {
            assert_eq!(answer_to(chunks), Ok(Some(Action::Climb)), "{chunks:?}");
        }
        assert_eq!(answer_to(&["climb"]), Ok(None));
    }

    #[test]
    fn a_fault_quotes_the_line_that_caused_it() {
        let fault = answer_to(&["climb\nthinking"]).unwrap_err();
        assert!(fault.contains("nobody asked for") && fault.ends_with("agent:    `thinking`"), "{fault}");
        let fault = answer_to(&["up\nclimb\n"]).unwrap_err();
        assert!(fault.contains("the uci rules have only") && fault.ends_with("agent:    `up`"), "{fault}");
    }

    #[test]
    fn an_adapters_actions_come_before_the_fault_that_follows_them() {
        let mut dialogue = Dialogue::new(Some(Adapter { has_view: false, is_live: false }));
        dialogue.receive(b"10!raised KeyError\n");
        assert_eq!(dialogue.answer(Rules::Uci), Ok(Some(Action::TurnLeft)));
        assert_eq!(dialogue.action_ahead(), Ok(Some(Action::Forward)));
        assert_eq!(dialogue.action_ahead(), Err(FaultCause::Raised("KeyError".to_owned())));
        for garbled in ["6\n", "!\n", "!ignored None\n", "1!what\n", "climb\n"] {
            dialogue.receive(garbled.as_bytes());
            assert!(matches!(dialogue.answer(Rules::Uci), Err(FaultCause::UnknownAction(..))), "{garbled}");
        }
    }

    #[test]
    fn labels_last_until_they_change_or_the_game_ends() {
        let mut dialogue = Dialogue::new(Some(Adapter { has_view: true, is_live: true }));
        dialogue.receive(b"@1,0 safe\n@0,1 pit?\n0\n@1,0 \n1\n");
        assert_eq!(dialogue.answer(Rules::Uci), Ok(Some(Action::Forward)));
        assert_eq!(dialogue.labels().get(Pos::new(1, 0)), Some("safe"));
        assert_eq!(dialogue.answer(Rules::Uci), Ok(Some(Action::TurnLeft)));
        assert_eq!(Vec::from_iter(dialogue.labels().iter()), [(Pos::new(0, 1), "pit?")]);
        dialogue.end(Outcome::Left, 0, &mut String::new());
        assert!(dialogue.labels().is_empty());
        dialogue.receive("@0,0 a\n".repeat(MAX_LABEL_LINES).as_bytes());
        assert_eq!(dialogue.answer(Rules::Uci), Err(FaultCause::AnswerTooLong));
    }

    #[test]
    fn blank_lines_count_towards_the_limit() {
        let blanks = "\n".repeat(MAX_LINE_LENGTH);
        assert_eq!(answer_to(&[&blanks]), Ok(None));
        assert!(answer_to(&[&blanks, "\n"]).unwrap_err().contains("more than 4096 bytes"));
    }
}
