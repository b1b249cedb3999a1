// .ci/lint-web copies this beside the packages that it installs.
import js from "@eslint/js";
import globals from "globals";

export default [
  js.configs.recommended,
  { files: ["**/*.js"], languageOptions: { sourceType: "script", globals: globals.browser } },
  { files: ["**/check.js"], languageOptions: { ecmaVersion: 5 } },
  { files: ["**/sw.js"], languageOptions: { globals: globals.serviceworker } },
  { files: ["**/worker.mjs"], languageOptions: { globals: globals.worker } },
  { files: ["**/pack.mjs"], languageOptions: { globals: globals.node } },
];
