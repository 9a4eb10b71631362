//! Code on its way in and out: in a link, or from a file.

use base64::Engine;
use base64::prelude::BASE64_URL_SAFE_NO_PAD;
use masmorra_core::text;
use miniz_oxide::{deflate, inflate};
use wasm_bindgen::prelude::wasm_bindgen;

const MAX_CODE_BYTES: usize = 256 << 10;
/// Names the form of what follows. Every later release must read it.
const PREFIX: &str = "1.";

/// The code as the value of `code=` in a link, or nothing if it is too long to be read again.
#[wasm_bindgen(js_name = packCode)]
pub fn pack_code(code: &str) -> Option<String> {
    if code.len() > MAX_CODE_BYTES {
        return None;
    }
    let packed = deflate::compress_to_vec_zlib(code.as_bytes(), 9);
    Some(format!("{PREFIX}{}", BASE64_URL_SAFE_NO_PAD.encode(packed)))
}

/// The code in a link's `code=`, or nothing if that is damaged or too long.
#[wasm_bindgen(js_name = unpackCode)]
pub fn unpack_code(packed: &str) -> Option<String> {
    let bytes = BASE64_URL_SAFE_NO_PAD.decode(packed.strip_prefix(PREFIX)?).ok()?;
    code_from_file(&inflate::decompress_to_vec_zlib_with_limit(&bytes, MAX_CODE_BYTES).ok()?)
}

/// The code in a file, or nothing if that is too long or is no text.
#[wasm_bindgen(js_name = codeFromFile)]
pub fn code_from_file(bytes: &[u8]) -> Option<String> {
    if bytes.len() > MAX_CODE_BYTES {
        return None;
    }
    let code = text::decode(bytes).replace("\r\n", "\n");
    if code.contains('\0') { None } else { Some(code) }
}
