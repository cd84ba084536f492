// What eslint asks of share/page/, beyond the types that tsc checks.
import js from "@eslint/js";

const readsMarkup = ["innerHTML", "outerHTML", "insertAdjacentHTML", "write"];

export default [
  js.configs.recommended,
  {
    rules: {
      "eqeqeq": "error",
      "max-len": ["error", 100],
      "no-eval": "error",
      "no-new-func": "error",
      "no-restricted-properties": ["error", ...readsMarkup.map((property) => ({ property }))],
      "no-undef": "off", // tsc knows the browser's names.
      "no-var": "error",
      "prefer-const": "error",
    },
  },
];
