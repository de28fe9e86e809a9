// Run from the root of the checkout, which the patterns are relative to.
import js from "@eslint/js";
import globals from "globals";

export default [
    js.configs.recommended,
    { files: ["**/*.js"], languageOptions: { sourceType: "script" } },
    { files: ["assets/**"], languageOptions: { globals: globals.node } },
    { files: ["packaging/web/**"], languageOptions: { globals: globals.browser } },
    // These files define functions for others to call.
    { files: ["assets/**"], rules: { "no-unused-vars": ["error", { vars: "local" }] } },
];
