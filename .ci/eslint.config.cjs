const js = require("@eslint/js");
const globals = require("globals");

module.exports = [
    js.configs.recommended,
    { rules: { eqeqeq: "error", "no-var": "error", "prefer-const": "error" } },
    { files: ["src/**"], languageOptions: { sourceType: "script", globals: globals.browser } },
    {
        files: ["tests/**", ".ci/**"],
        languageOptions: { globals: { ...globals.node, ...globals.browser } },
    },
];
