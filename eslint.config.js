import js from "@eslint/js";
import globals from "globals";

export default [
  { ignores: ["**/*", "!templates/", "!templates/studio/", "!templates/studio/**"] },
  js.configs.recommended,
  {
    languageOptions: { globals: globals.browser },
    rules: {
      eqeqeq: "error",
      "no-var": "error",
      "prefer-const": ["error", { destructuring: "all" }],
      "no-eval": "error",
      "no-implied-eval": "error",
      // A misspelt variable would otherwise be one of the window's.
      "no-restricted-globals": ["error", "event", "name", "status", "top", "length", "close", "open"],
      // Authors' text stays text.
      "no-restricted-properties": [
        "error",
        ...["innerHTML", "outerHTML", "insertAdjacentHTML", "srcdoc"].map((property) => ({ property, message: "Build elements with h()." })),
      ],
    },
  },
];
