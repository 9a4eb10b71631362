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

/// Every word of the `PyAgent.py` in his newer ones, which passes each call on to `Agent.py`.
const HOLDER_FORWARDER_WORDS: &str = "Agent GameOver Initialize None Percept Process PyAgent_Constructor \
    PyAgent_Destructor PyAgent_GameOver PyAgent_Initialize PyAgent_Process bool breeze bump def from glitter global \
    import percept py_agent return score scream set_percept stench";

/// Whether the code is a shell's own agent, with nothing but comments and layout changed. `first_part` is the first
/// other file that it uses.
pub(crate) fn is_stub(code: &Code, first_part: Option<&Code>) -> bool {
    if code.has_word("PyAgent_Process") && uses_only(code, HOLDER_FORWARDER_WORDS) {
        return first_part.is_none_or(|class| is_stub(class, None));
    }
    let is_irvines = code.has_word("CLIMB") && uses_only(code, IRVINE_WORDS);
    let is_holders_python = code.has_word("perceptStr") && uses_only(code, HOLDER_PYTHON_WORDS);
    is_irvines || is_holders_python || is_holders_class(code) || is_holders_prolog(code)
}

fn uses_only(code: &Code, known: &str) -> bool {
    code.words().all(|word| known.split(' ').any(|known| known == word))
}

/// One of Holder's classes asks the keyboard, and one walks a fixed route through his test world. A student who builds
/// on either looks for the gold.
fn is_holders_class(code: &Code) -> bool {
    let asks_keyboard = code.dense().contains("\"Action?\"");
    let walks_test_world = code.dense().contains("RemoveSafeLocation(1,3)");
    (asks_keyboard || walks_test_world) && !code.words().any(|word| word.eq_ignore_ascii_case("glitter"))
}

fn is_holders_prolog(code: &Code) -> bool {
    let has_other_action =
        ["turnleft", "turnright", "grab", "shoot", "climb"].iter().any(|name| code.has_word(name));
    code.has_pair("is", "run_agent") && code.has_word("goforward") && !has_other_action
}
