import js from "@eslint/js";
import globals from "globals";

export default [
  { ignores: ["**/target/", "bindings/js/src/generated.js"] },
  js.configs.recommended,
  {
    rules: {
      eqeqeq: "error",
      "max-lines": ["error", 400],
      "max-lines-per-function": ["error", 50],
      "no-shadow": "error",
      "no-var": "error",
      "prefer-const": "error",
      // Names come from users' files, so nothing may be parsed as markup.
      "no-restricted-properties": [
        "error",
        ...["innerHTML", "outerHTML", "insertAdjacentHTML"].map((property) => ({ property })),
      ],
    },
  },
  {
    files: ["crates/cli/viewer/**", "bindings/js/{src,examples}/**"],
    languageOptions: { globals: globals.browser },
  },
  {
    files: ["crates/cli/tests/**", "bindings/js/{tests,benches}/**", "bindings/js/*.js"],
    languageOptions: { globals: { ...globals.node, ...globals.browser } },
  },
];
