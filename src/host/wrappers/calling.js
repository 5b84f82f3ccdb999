// Calls a user's JavaScript solution in a realm that it is given. It knows nothing of processes.
"use strict";

const { binds, bindsEntryPoint, isDefinition, statementsOf, testCodeIn } = require("./outline.js");

/**
 * @typedef {import("./outline.js").Node} Node
 * @typedef {object} Realm
 * @property {(body: string, parameters: string[]) => Function} compile
 * @property {(name: string) => unknown} require
 * @property {JSON} json Its own, since a solution may have extended its arrays.
 * @property {string} folder
 */

const PARAMETERS = ["exports", "require", "module", "__filename", "__dirname", "$reach"];
const FIND_SOLUTION =
  "\n;return typeof solution === 'function' ? solution : module.exports.solution || module.exports";

/** @param {string} text */
const blanked = (text) => text.replace(/./g, " ").replace(" ", ";");

/**
 * An integer that a Number cannot hold arrives as a BigInt.
 * @param {string} line
 * @param {JSON} json
 */
function fromJson(line, json) {
  if (!/\d{16}/.test(line)) return json.parse(line);
  const isBig = (/** @type {string} */ token) =>
    /^-?\d+$/.test(token) && !Number.isSafeInteger(Number(token));
  const marked = line.replace(/"(\\.|[^"\\])*"|[^[\],"]+/g, (token) =>
    isBig(token) ? `{"bigint":"${token}"}` : token,
  );
  return json.parse(marked, (_, value) => (value.bigint ? BigInt(value.bigint) : value));
}

/**
 * @param {any} value
 * @returns {string}
 */
function toJson(value) {
  if (Array.isArray(value) || ArrayBuffer.isView(value)) {
    return `[${Array.from(/** @type {any} */ (value), toJson).join(", ")}]`;
  }
  return typeof value === "string"
    ? JSON.stringify(value)
    : value && typeof value === "object"
      ? "(object)"
      : String(value);
}

class Solution {
  /**
   * @param {string} source
   * @param {string} path
   * @param {boolean} isFunction
   */
  constructor(source, path, isFunction) {
    this.source = source.replace(/^#!/, "//");
    this.path = path;
    this.isFunction = isFunction;
    this.statements = isFunction ? statementsOf(this.source) : undefined;
    /** @type {Set<Node>} */
    this.skipped = new Set();
    /** @type {unknown[]} */
    this.forgiven = [];
  }

  hasEntryPoint() {
    return !this.statements || this.statements.some(bindsEntryPoint);
  }

  /** Whether `solution` is there only as an export, where a judge would not look. */
  isExported() {
    const declares = (/** @type {Node} */ each) =>
      !/^Export/.test(each.type) && binds(each, "solution");
    return Boolean(this.statements) && !(this.statements || []).some(declares);
  }

  /** Drops top-level code that calls solution(), and says whether there was any. */
  skipTestCode() {
    this.skipped = new Set(testCodeIn(this.statements || []));
    return this.skipped.size > 0;
  }

  /** The source as the body of a function, as in CommonJS. No line moves. */
  body() {
    return (this.statements || []).reduceRight((text, statement, index) => {
      let { start, end } = statement;
      let replacement = blanked(text.slice(start, end));
      if (statement.declaration) {
        end = statement.declaration.start;
        replacement = blanked(text.slice(start, end));
      } else if (!this.skipped.has(statement) && statement.type !== "ExportNamedDeclaration") {
        end = start;
        replacement = this.skipped.size > 0 && !statement.directive ? `;$reach(${index});` : "";
      }
      return text.slice(0, start) + replacement + text.slice(end);
    }, this.source);
  }

  /**
   * @param {Realm} realm
   * @param {string} [ending]
   */
  compile(realm, ending = "") {
    return realm.compile(this.body() + ending, PARAMETERS);
  }

  /**
   * Runs the top level. Beside test code, a statement may be reading its input, so one that fails
   * is dropped too.
   * @param {Realm} realm
   * @returns {Function}
   */
  load(realm) {
    const module = { exports: {} };
    const main = this.isFunction ? undefined : module;
    const require = Object.assign((/** @type {string} */ name) => realm.require(name), { main });
    let reached = -1;
    const reach = (/** @type {number} */ index) => (reached = index);
    const commonJs = [module.exports, require, module, this.path, realm.folder, reach];
    try {
      return this.compile(realm, this.isFunction ? FIND_SOLUTION : "").apply(commonJs[0], commonJs);
    } catch (error) {
      const failed = (this.statements || [])[reached];
      if (!failed || isDefinition(failed) || this.skipped.has(failed)) throw error;
      this.skipped.add(failed);
      this.forgiven.push(error);
      return this.load(realm);
    }
  }

  /**
   * @param {Realm} realm
   * @param {string} input A line of JSON for each argument.
   * @returns {string} The result as JSON, if it can be.
   */
  callFunction(realm, input) {
    const lines = input.trim().split("\n");
    const solution = this.load(realm);
    try {
      const value = solution(...lines.map((line) => fromJson(line, realm.json)));
      return toJson(value);
    } catch (error) {
      // A name that it lacks shows that a statement that failed was no test code.
      const lacksName = Object(error).name === "ReferenceError" && this.forgiven.length > 0;
      throw lacksName ? this.forgiven[0] : error;
    }
  }
}

module.exports = { Solution };
