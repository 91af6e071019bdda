import javascript from "@eslint/js";
import { defineConfig } from "eslint/config";
import globals from "globals";
import typescript from "typescript-eslint";

const markup = { selector: "MemberExpression[property.name=/HTML$/], JSXAttribute[name.name=/HTML$/]", message: "Users' text must stay text." };

export default defineConfig(
  { ignores: ["dist"] },
  javascript.configs.recommended,
  { files: ["*.js", "tests/**/*.js"], languageOptions: { globals: { ...globals.node, ...globals.browser } } },
  {
    files: ["src/**/*.{ts,tsx}"],
    extends: [typescript.configs.recommendedTypeChecked],
    languageOptions: { parserOptions: { projectService: true } },
    rules: { "@typescript-eslint/explicit-module-boundary-types": "error", "no-restricted-syntax": ["error", markup] },
  },
);
