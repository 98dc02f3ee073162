import js from "@eslint/js";
import globals from "globals";

export default [
  js.configs.recommended,
  { rules: { eqeqeq: "error", "prefer-const": "error" } },
  {
    // These scripts share one scope, so it is tsc that checks their names.
    files: ["trace/view/*.js", "book/theme/*.js", "book/playground/*.js"],
    languageOptions: { sourceType: "script" },
    rules: { "no-undef": "off" },
  },
  { files: ["book/workbench/*/*.js"], rules: { "no-undef": "off" } },
  {
    files: ["tests/*/*.js"],
    languageOptions: { globals: { ...globals.node, ...globals.browser } },
  },
];
