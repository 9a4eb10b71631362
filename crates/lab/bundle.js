// Bundles the lab for `cargo site`: node bundle.js BINDINGS OUT. BINDINGS holds the module and its glue.

import { createHash } from "node:crypto";
import { copyFileSync, existsSync, mkdirSync, readFileSync, readdirSync, rmSync, writeFileSync } from "node:fs";
import { basename, join, resolve } from "node:path";
import { fileURLToPath } from "node:url";
import { build } from "esbuild";
import { loadPyodide } from "pyodide";

const [bindings, out] = process.argv.slice(2).map((path) => resolve(path));
process.chdir(fileURLToPath(new URL(".", import.meta.url)));
const ADAPTERS = "../submission/adapters/python";
const PYODIDE = "node_modules/pyodide";

/** @param {string} path */
const read = (path) => readFileSync(path, "utf8").replaceAll("\r\n", "\n");

const frameScript = read("site/frame.js");
const frameHash = `sha256-${createHash("sha256").update(frameScript).digest("base64")}`;
const framePolicy = `default-src 'none'; script-src '${frameHash}' 'wasm-unsafe-eval'; worker-src blob:`;
const adapters = readdirSync(ADAPTERS).filter((name) => /^(adapter|Agent|masmorra_\w+)\.py$/.test(name));
const pythonFiles = [...adapters.map((name) => join(ADAPTERS, name)), "site/masmorra_lab.py"];

/** What the scripts import from "bundled". */
const bundled = {
  framePage: `<!doctype html><meta http-equiv="Content-Security-Policy" content="${framePolicy}"><script>${frameScript}</script>`,
  adapterFiles: Object.fromEntries(pythonFiles.map((path) => [basename(path), read(path)])),
  emptyLock: { info: JSON.parse(read(`${PYODIDE}/pyodide-lock.json`)).info, packages: {} },
  starter: read("site/lab_starter.py"),
};

/** @type {import("esbuild").Plugin} */
const parts = {
  name: "parts",
  setup(plugin) {
    plugin.onResolve({ filter: /^\.\/lab\.js$/ }, () => ({ path: join(bindings, "lab.js") }));
    plugin.onResolve({ filter: /^bundled$/ }, ({ path }) => ({ path, namespace: "bundled" }));
    plugin.onLoad({ filter: /./, namespace: "bundled" }, () => ({ contents: JSON.stringify(bundled), loader: "json" }));
  },
};

rmSync(out, { recursive: true, force: true });
mkdirSync(out, { recursive: true });
const common = { absWorkingDir: process.cwd(), bundle: true, minify: true, outdir: out, plugins: [parts] };
await build({ ...common, entryPoints: ["site/main.js", "site/style.css"], format: "esm" });
await build({
  ...common,
  entryPoints: ["site/worker.js"],
  // A frame with no origin cannot start a module worker. Pyodide refuses a classic one only if that has `importScripts`.
  format: "iife",
  banner: { js: '"use strict"; self.importScripts = undefined;' },
  define: { "import.meta.url": '"lab:/"' },
  external: ["node:*", "ws"],
});

writeFileSync(join(out, "index.html"), read("site/index.html").replace("{frame-hash}", frameHash));
const copied = [join(bindings, "lab_bg.wasm"), `${PYODIDE}/pyodide.asm.wasm`, "../web/site/offline.js", "../web/site/icon.svg"];
for (const path of copied) copyFileSync(path, join(out, basename(path)));

const pyodide = await loadPyodide({ env: { PYTHONHASHSEED: "0" } });
pyodide.runPython(read("precompile.py"));
writeFileSync(join(out, "python_stdlib.zip"), pyodide.runPython("precompiled_library()").toJs());

// The site passes these packages on, so it carries their terms.
const packages = Object.entries(JSON.parse(read("package-lock.json")).packages).filter(([path]) => path && !/esbuild|@types|\/ws$/.test(path));
const notices = packages.map(([path]) => {
  const { name, version, license, repository } = JSON.parse(read(`${path}/package.json`));
  const terms = existsSync(`${path}/LICENSE`) ? read(`${path}/LICENSE`) : "";
  return `${name} ${version}, under ${license}. Source: ${repository.url}\n\n${terms}`;
});
writeFileSync(join(out, "licences.txt"), ["Pyodide holds CPython, under the PSF licence: https://docs.python.org/3/license.html\n", ...notices].join("\n"));
