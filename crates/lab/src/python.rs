//! A student's Python as an agent. It is the command line's adapter, with function calls in place of pipes.

use std::cell::RefCell;
use std::mem;
use std::rc::Rc;
use std::task::Poll;
use std::time::Duration;

use masmorra_arena::protocol::{Adapter, Dialogue};
use masmorra_arena::{Agent, Attempt, Entrant, Fault, FaultCause, Labels};
use masmorra_wumpus::{Action, Outcome, View};
use wasm_bindgen::prelude::wasm_bindgen;

/// The limit for each answer.
const TIMEOUT: Duration = Duration::from_secs(5);
const IRVINE_FILE: &str = "MyAI.py";
const PLAIN_FILE: &str = "agent.py";

#[wasm_bindgen(typescript_custom_section)]
const PYTHON: &str = "export interface Python {
    restart(file: string, code: string): void;
    exchange(lines: string, seconds: number): Uint8Array;
    hasTimedOut(): boolean;
    takeOutput(): string;
    reportProgress(done: number, total: number): void;
}";

#[wasm_bindgen]
extern "C" {
    /// An interpreter that holds the adapter. It is given the protocol's lines, and nothing else of a mine.
    #[wasm_bindgen(typescript_type = "Python")]
    pub type Python;

    #[wasm_bindgen(method)]
    fn restart(this: &Python, file: &str, code: &str);
    #[wasm_bindgen(method)]
    fn exchange(this: &Python, lines: &str, seconds: f64) -> Vec<u8>;
    #[wasm_bindgen(method, js_name = hasTimedOut)]
    fn has_timed_out(this: &Python) -> bool;
    #[wasm_bindgen(method, js_name = takeOutput)]
    fn take_output(this: &Python) -> String;
    #[wasm_bindgen(method, js_name = reportProgress)]
    fn report_progress(this: &Python, done: u32, total: u32);
}

thread_local! {
    /// An entrant must be `Send`, which no handle of a script's is, so its agents find the interpreter here.
    static PYTHON_HANDLE: RefCell<Option<Rc<Python>>> = const { RefCell::new(None) };
    /// What a live agent printed for each answer of its last game.
    static PRINTED: RefCell<Vec<String>> = const { RefCell::new(Vec::new()) };
}

/// The name under which `mark` takes this code.
#[wasm_bindgen(js_name = fileName)]
pub fn file_name(code: &str) -> String {
    let defines_my_ai = |line: &str| {
        let mut words = line.split(|letter: char| !letter.is_alphanumeric() && letter != '_');
        words.next() == Some("class") && words.find(|word| !word.is_empty()) == Some("MyAI")
    };
    if code.lines().any(defines_my_ai) { IRVINE_FILE } else { PLAIN_FILE }.to_owned()
}

pub(crate) fn install(python: Python) {
    PYTHON_HANDLE.set(Some(Rc::new(python)));
}

fn python() -> Rc<Python> {
    PYTHON_HANDLE.with_borrow(Clone::clone).expect("a referee has installed it")
}

pub(crate) fn report_progress(done: u64, total: u64) {
    python().report_progress(done as u32, total as u32);
}

/// What the last live agent printed for each answer of its last game.
pub(crate) fn take_printed() -> Vec<String> {
    PRINTED.take()
}

/// The code as an entrant. Only a live one gives labels, and has its output kept.
pub(crate) fn entrant(name: &str, code: &str, is_live: bool) -> Entrant {
    let file = file_name(code);
    let adapter = Adapter { has_view: file == PLAIN_FILE, is_live };
    let code = code.to_owned();
    let mut entrant = Entrant::new(name, move || PythonAgent {
        python: python(),
        file: file.clone(),
        code: code.clone(),
        adapter,
        attempt: Attempt::default(),
        dialogue: None,
        unsent: String::new(),
    });
    entrant.is_size_hidden = !adapter.has_view;
    entrant
}

struct PythonAgent {
    python: Rc<Python>,
    file: String,
    code: String,
    adapter: Adapter,
    attempt: Attempt,
    /// There is none before the first request or after a fault. The code is then loaded afresh.
    dialogue: Option<Dialogue>,
    /// The lines that go out with the next request.
    unsent: String,
}

impl PythonAgent {
    fn ask(&mut self, dialogue: &mut Dialogue, view: View) -> Result<Action, FaultCause> {
        if let Some(action) = dialogue.action_ahead()? {
            return Ok(action);
        }
        dialogue.request(view, self.attempt, &mut self.unsent)?;
        dialogue.receive(&self.python.exchange(&mem::take(&mut self.unsent), TIMEOUT.as_secs_f64()));
        if self.python.has_timed_out() {
            return Err(FaultCause::TimedOut(TIMEOUT));
        }
        dialogue.answer(view.journal.rules())?.ok_or(FaultCause::PipeClosed)
    }
}

impl Agent for PythonAgent {
    fn begin(&mut self, attempt: Attempt) {
        // With no `end` line waiting, the last game was left unfinished, and the adapter would go on with it.
        if self.unsent.is_empty() {
            self.dialogue = None;
        }
        self.attempt = attempt;
        PRINTED.take();
    }

    fn poll(&mut self, view: View) -> Poll<Result<Action, Fault>> {
        let mut dialogue = self.dialogue.take().unwrap_or_else(|| {
            self.python.restart(&self.file, &self.code);
            Dialogue::new(Some(self.adapter))
        });
        let answer = self.ask(&mut dialogue, view);
        if self.adapter.is_live {
            PRINTED.with_borrow_mut(|printed| printed.push(self.python.take_output()));
        }
        Poll::Ready(match answer {
            Ok(action) => {
                self.dialogue = Some(dialogue);
                Ok(action)
            }
            Err(cause) => Err(dialogue.into_fault(cause)),
        })
    }

    fn labels(&self) -> Labels {
        self.dialogue.as_ref().map(Dialogue::labels).unwrap_or_default()
    }

    fn end(&mut self, outcome: Outcome, score: i64) {
        if let Some(dialogue) = &mut self.dialogue {
            dialogue.end(outcome, score, &mut self.unsent);
        }
    }

    fn ignored_answer(&mut self) -> Option<String> {
        self.dialogue.as_mut()?.take_ignored_answer()
    }
}
