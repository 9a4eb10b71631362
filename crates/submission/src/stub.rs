//! The agents that come with the courses' shells, for a student to replace. Each has several versions, so it is
//! known by the words that it uses, and not by its text.

use crate::code::Code;

/// Every word of UC Irvine's three agents, which only climb out.
const IRVINE_WORDS: &str = "Action Agent CLIMB MyAI __init__ bool boolean breeze bump class def extends from getAction \
    glitter hpp import include pass public return scream self stench";
/// Every word of the `PyAgent.py` in Holder's older simulators, which prints its percepts and goes forward.
const HOLDER_PYTHON_WORDS: &str = "1 Action Breeze Bump FORWARD False GOFORWARD Glitter Orientation PyAgent_Constructor \
    PyAgent_Destructor PyAgent_GameOver PyAgent_Initialize PyAgent_Process Scream Stench True breeze bump def else \
    glitter if import perceptStr print return score scream stench str";

/// Whether the code is a shell's own agent, with nothing but comments and layout changed.
pub(crate) fn is_stub(code: &Code) -> bool {
    let uses_only = |known: &str| code.words().all(|word| known.split(' ').any(|known| known == word));
    let is_irvines = code.has_word("CLIMB") && uses_only(IRVINE_WORDS);
    let is_holders_python = code.has_word("perceptStr") && uses_only(HOLDER_PYTHON_WORDS);
    is_irvines || is_holders_python || is_keyboard_agent(code) || is_holders_prolog(code)
}

/// A student who keeps the prompt, to try things by hand, also reads a percept somewhere.
fn is_keyboard_agent(code: &Code) -> bool {
    code.dense().contains("\"Action?\"") && !code.words().any(|word| word.eq_ignore_ascii_case("glitter"))
}

fn is_holders_prolog(code: &Code) -> bool {
    let has_other_action =
        ["turnleft", "turnright", "grab", "shoot", "climb"].iter().any(|name| code.has_word(name));
    code.has_pair("is", "run_agent") && code.has_word("goforward") && !has_other_action
}
