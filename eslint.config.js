import js from "@eslint/js";
import node from "eslint-plugin-n";
import globals from "globals";

const callOf = (names) => `CallExpression[callee.property.name=/^(${names})$/]`;
const SET_METHODS =
  "union|intersection|difference|symmetricDifference|is(Subset|Superset)Of|isDisjointFrom";
const ITERATOR_HELPERS = "map|filter|flatMap|reduce|forEach|some|every|find|take|drop|toArray";
const ON_AN_ITERATOR =
  "[callee.object.callee.property.name=/^(keys|values|entries|matchAll)$/]" +
  "[callee.object.callee.object.name!='Object']";

/** Refuses what the oldest Node in package.json's `engines` lacks, except for the `ignores`. */
const oldestNode = (files, ignores = []) => ({
  files,
  plugins: { n: node },
  // Without types, a method is known only by its name.
  settings: { "es-x": { aggressive: true } },
  rules: {
    "n/no-unsupported-features/es-builtins": "error",
    "n/no-unsupported-features/es-syntax": "error",
    "n/no-unsupported-features/node-builtins": ["error", { allowExperimental: true, ignores }],
    // The plugin does not know these.
    "no-restricted-syntax": [
      "error",
      ...[callOf(`fromAsync|${SET_METHODS}`), callOf(ITERATOR_HELPERS) + ON_AN_ITERATOR].map(
        (selector) => ({ selector, message: "Node 18 lacks this method." }),
      ),
    ],
  },
});

export default [
  { ignores: ["build/"] },
  js.configs.recommended,
  { rules: { eqeqeq: "error", "no-var": "error", "prefer-const": "error" } },
  { files: ["web/**", "offline/**"], languageOptions: { globals: globals.browser } },
  { files: ["tools/**", "offline/assemble.js"], languageOptions: { globals: globals.node } },
  { files: ["tests/**"], languageOptions: { globals: { ...globals.node, ...globals.browser } } },
  oldestNode(["tests/**", "tools/**", "offline/assemble.js", "offline/core.js"]),
  // These also hold functions that run in the page.
  oldestNode(
    ["tests/browser/**", "tests/offline/**", "tests/support/browser.js"],
    ["File", "localStorage", "sessionStorage", "navigator", "navigator.hardwareConcurrency"],
  ),
];
