"use strict";

const js = require("@eslint/js");
const globals = require("globals");
const typescript = require("typescript-eslint");

module.exports = [
  { ignores: ["build*/"] },
  js.configs.recommended,
  { files: ["**/*.js"], languageOptions: { sourceType: "script" } },
  { ignores: ["src/render/**", "web/src/**"], languageOptions: { globals: globals.node } },
  { files: ["src/render/**/*.js"], languageOptions: { globals: globals.browser } },
  ...typescript.configs.recommended.map((config) => ({ ...config, files: ["**/*.ts"] })),
];
