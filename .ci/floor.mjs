// Checks the pages' styles and scripts against the oldest browsers that the manual names, by MDN's
// compatibility data. Its argument is the folder that the three packages below are installed in.

import { readdirSync, readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { resolve } from "node:path";

const require = createRequire(resolve(process.argv[2], "x"));
const data = require("@mdn/browser-compat-data");
const css = require("css-tree");
const ts = require("typescript-5");

const FLOOR = {
  safari_ios: "15.4",
  chrome_android: "97",
  samsunginternet_android: "17.0",
  firefox: "115",
};
/** The pages work without these. A script uses one only after looking whether it is there. */
const OPTIONAL =
  /WakeLock|wakeLock|[sS]peechSynthesis|user-select|touch-callout|tap-highlight|accent-color|cursor|break-after|\.page\b/;

const filesIn = (folder, ending) =>
  readdirSync(folder)
    .filter((it) => it.endsWith(ending))
    .map((it) => `${folder}/${it}`);
const faults = new Set();
let checked = 0;

/** Look a feature up by its path in the data. Return whether it is known there. */
function check(file, ...path) {
  const support = path.reduce((node, key) => node?.[key], data)?.__compat?.support;
  if (!support || OPTIONAL.test(path.join("."))) return Boolean(support);
  checked += 1;
  for (const [browser, floor] of Object.entries(FLOOR)) {
    const isThere = (it) =>
      it.version_added &&
      !it.prefix &&
      !it.flags &&
      !it.alternative_name &&
      order(it.version_added, floor) <= 0 &&
      !(it.version_removed && order(it.version_removed, floor) <= 0);
    if (![support[browser]].flat().some(isThere))
      faults.add(`${file}: ${browser} ${floor} lacks ${path.join(".")}`);
  }
  return true;
}

const order = (one, other) => one.replace("≤", "").localeCompare(other, "en", { numeric: true });

/** The data groups the newer units, and a few features have no name in the style sheet itself. */
function checkValue(file, property, node) {
  if (node.type === "Identifier") check(file, "css", "properties", property, node.name);
  if (node.name === "safe")
    check(file, "css", "properties", property, "flex_context", "safe_unsafe");
  if (node.type === "Operator" && node.value === "/" && property === "content") {
    check(file, "css", "properties", "content", "alt_text");
  }
  if (node.type === "Function") {
    for (const group of [[], ["color"], ["image"], ["gradient"], ["transform-function"]]) {
      check(file, "css", "types", ...group, node.name);
    }
  }
  if (node.type === "Dimension") {
    const unit = /^cq/.test(node.unit) ? "container_query_length_units" : node.unit;
    check(
      file,
      "css",
      "types",
      "length",
      /^[dsl]v/.test(unit) ? "viewport_percentage_units_dynamic" : unit,
    );
  }
}

for (const file of [
  ...filesIn("setref/web/styles", ".css"),
  ...filesIn("setref/ui/page", ".css"),
]) {
  css.walk(css.parse(readFileSync(file, "utf8"), { parseCustomProperty: true }), function (node) {
    if (node.type === "Atrule") check(file, "css", "at-rules", node.name);
    if (node.type.startsWith("Pseudo")) check(file, "css", "selectors", node.name);
    if (node.type === "NestingSelector") check(file, "css", "selectors", "nesting");
    if (node.type === "Declaration") check(file, "css", "properties", node.property);
    else if (this.declaration) checkValue(file, this.declaration.property, node);
  });
}

// The type checker tells which interface each name in a script belongs to.
const scripts = filesIn("setref/web/static", ".js");
const program = ts.createProgram(scripts, {
  allowJs: true,
  lib: ["lib.esnext.full.d.ts"],
  types: [],
});
const checker = program.getTypeChecker();
for (const file of scripts) {
  const visit = (node) => {
    const declared = ts.isIdentifier(node)
      ? checker.getSymbolAtLocation(node)?.declarations?.[0]
      : null;
    if (declared && program.isSourceFileDefaultLibrary(declared.getSourceFile())) {
      const owner = (declared.parent.name ?? declared.parent.parent?.name)?.text;
      const name = node.text;
      if (owner) {
        const builtin = owner.replace(/Constructor$|^Readonly/, "");
        check(file, "api", owner, name) ||
          check(file, "api", owner, `${name}_static`) ||
          check(file, "javascript", "builtins", builtin, name) ||
          check(file, "api", "Element", name);
      } else
        check(file, "api", name) ||
          check(file, "api", "Window", name) ||
          check(file, "javascript", "builtins", name);
    }
    ts.forEachChild(node, visit);
  };
  visit(program.getSourceFile(file));
}

console.log(
  [...faults, `${checked} uses were checked, and ${faults.size} are too new.`].join("\n"),
);
process.exit(faults.size || !checked ? 1 : 0);
