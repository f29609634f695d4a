import js from "@eslint/js";
import globals from "globals";

export default [
  js.configs.recommended,
  { files: ["src/**", "tests/**"], languageOptions: { globals: globals.browser } },
  { files: ["tools/**", "tests/**"], languageOptions: { globals: globals.node } },
  { files: ["service-worker.js"], languageOptions: { globals: globals.serviceworker } },
];
