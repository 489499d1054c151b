const js = require("@eslint/js");
const globals = require("globals");

module.exports = [
    js.configs.recommended,
    { rules: { eqeqeq: "error", "no-var": "error", "prefer-const": "error" } },
    {
        // The player's scripts share their names, which tsc checks.
        files: ["src/**"],
        languageOptions: { sourceType: "script" },
        rules: { "no-undef": "off", "no-unused-vars": ["error", { vars: "local" }] },
    },
    {
        files: ["tests/**", ".ci/**"],
        languageOptions: { globals: { ...globals.node, ...globals.browser } },
    },
];
