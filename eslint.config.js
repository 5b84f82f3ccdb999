"use strict";

const js = require("@eslint/js");
const globals = require("globals");

module.exports = [
  { ignores: ["build*/"] },
  js.configs.recommended,
  { languageOptions: { sourceType: "script" } },
  { ignores: ["src/render/**"], languageOptions: { globals: globals.node } },
  { files: ["src/render/**/*.js"], languageOptions: { globals: globals.browser } },
];
