import javascript from "@eslint/js";
import { defineConfig } from "eslint/config";
import globals from "globals";
import typescript from "typescript-eslint";

export default defineConfig(
  { ignores: ["dist", "src/peleja.d.ts"] },
  javascript.configs.recommended,
  { files: ["*.js"], languageOptions: { globals: globals.node } },
  { files: ["{tests,example}/*.js"], languageOptions: { globals: { ...globals.node, ...globals.browser } } },
  { files: ["tests/*.ts"], extends: [typescript.configs.recommended] },
  {
    files: ["src/*.ts"],
    extends: [typescript.configs.recommendedTypeChecked],
    languageOptions: { parserOptions: { projectService: true } },
    rules: { "@typescript-eslint/explicit-module-boundary-types": "error" },
  },
);
