// .ci/lint-web copies this beside the packages that it installs.
import js from "@eslint/js";
import compat from "eslint-plugin-compat";
import globals from "globals";

export default [
  js.configs.recommended,
  { files: ["**/*.js"], languageOptions: { sourceType: "script", globals: globals.browser } },
  // iOS 15.4 reads the syntax of 2021. The site has its own check of the browser, in check.js.
  { files: ["web/*.js"], ...compat.configs["flat/recommended"], languageOptions: { ecmaVersion: 2021 }, settings: { lintAllEsApis: true } },
  { files: ["**/check.js"], languageOptions: { ecmaVersion: 5 } },
  { files: ["**/sw.js"], languageOptions: { globals: globals.serviceworker } },
  { files: ["**/worker.mjs"], languageOptions: { globals: globals.worker } },
  { files: ["**/pack.mjs"], languageOptions: { globals: globals.node } },
];
