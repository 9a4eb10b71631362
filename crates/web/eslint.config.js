import js from "@eslint/js";
import globals from "globals";

export default [
  js.configs.recommended,
  // `src` is that of the crate classroom, whose pages have a script.
  { files: ["site/**", "src/*.js"], languageOptions: { globals: globals.browser } },
  { files: ["bundle.js"], languageOptions: { globals: globals.node } },
  // Tests pass functions to the page, so they see both sets of globals.
  { files: ["tests/**"], languageOptions: { globals: { ...globals.node, ...globals.browser } } },
];
