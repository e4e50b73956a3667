// How `make check-javascript` lints. tsc checks the TypeScript files.
import js from "@eslint/js";
import globals from "globals";

export default [
  { ignores: ["build/"] },
  js.configs.recommended,
  {
    languageOptions: { globals: globals.node },
    rules: { eqeqeq: "error", "no-var": "error", "prefer-const": "error", "max-len": ["error", 120] },
  },
  { files: ["**/*.js"], languageOptions: { sourceType: "commonjs" } },
];
