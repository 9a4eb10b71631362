//! The functions that the subject allows.

const SYSTEM: [&str; 10] =
    ["open", "close", "read", "write", "malloc", "free", "perror", "strerror", "exit", "gettimeofday"];
/// The math library's functions of `double`. Each also has a form in `f` and one in `l`.
const MATH: &str = "acos acosh asin asinh atan atan2 atanh cbrt ceil copysign cos cosh erf erfc exp exp10 exp2 expm1 \
    fabs fdim floor fma fmax fmin fmod frexp hypot ilogb isinf isnan j0 j1 jn ldexp lgamma llrint llround log log10 \
    log1p log2 logb lrint lround modf nan nearbyint nextafter nexttoward pow remainder remquo rint round scalbln \
    scalbn sin sincos sinh sqrt tan tanh tgamma trunc y0 y1 yn";
/// The C library's variables, which an object imports as it does a function.
const VARIABLES: [&str; 4] = ["stdin", "stdout", "stderr", "environ"];

/// The function that a source calls, if it imports this symbol. `None` for what a compiler or a header needs for
/// itself.
pub(super) fn function_of(symbol: &str) -> Option<&str> {
    // macOS marks a function's variants so.
    let symbol = symbol.split('$').next()?;
    if let Some(name) =
        ["__isoc99_", "__isoc23_", "__xpg_"].iter().find_map(|prefix| symbol.strip_prefix(prefix))
    {
        return Some(name);
    }
    match symbol {
        "__assert_fail" | "__assert_rtn" => Some("assert"),
        "open64" => Some("open"),
        "_exit" | "_Exit" => Some(symbol),
        _ if symbol.starts_with('_') || VARIABLES.contains(&symbol) => None,
        _ => Some(symbol),
    }
}

pub(super) fn is_allowed(function: &str) -> bool {
    let is_math = |name: &str| function.strip_prefix(name).is_some_and(|form| ["", "f", "l"].contains(&form));
    SYSTEM.contains(&function) || function.starts_with("mlx_") || MATH.split_whitespace().any(is_math)
}
