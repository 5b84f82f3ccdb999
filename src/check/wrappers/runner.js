// Runs a user's JavaScript solution. The protocol is in docs/architecture.md.
"use strict";

const fs = require("fs");
const { Readable } = require("stream");
const util = require("util");
const vm = require("vm");

const [RESULT, REQUESTS, REPLIES] = [3, 4, 5];
const NO_ENTRY_POINT = 3;

const [mode, kind, path] = process.argv.splice(2);
const isFunction = kind === "function";

/** The solution's text. No edit here moves a line. */
const source = (() => {
  const text = fs.readFileSync(path, "utf8").replace(/^export (default )?/gm, "");
  // A top-level test call would leave its traces in globals.
  return isFunction ? text.replace(/^(?=(console\.log\(\s*)?solution\(.*[\][])/gm, "0 && ") : text;
})();

/**
 * Compiles the solution as CommonJS does: as the body of a function, in sloppy mode.
 * @param {string} ending Code to run after the solution's own.
 * @param {vm.Context} [parsingContext]
 */
function compile(ending, parsingContext) {
  const parameters = ["exports", "require", "module", "__filename", "__dirname"];
  return vm.compileFunction(`${source}\n${ending}`, parameters, { filename: path, parsingContext });
}

/**
 * @param {(name: string) => unknown} load Stands for `require`.
 * @param {vm.Context} [context]
 */
function execute(load, context) {
  const module = { exports: {} };
  const ending = ";return typeof solution === 'undefined' ? module.exports.solution : solution;";
  const main = Object.assign(load, { main: isFunction ? undefined : module });
  const lines = isFunction ? fs.readFileSync(0, "utf8").trim().split("\n") : [];
  const body = compile(isFunction ? ending : "", context);
  const solution = body.call(module.exports, module.exports, main, module, path, process.cwd());
  if (!isFunction) return;

  // Arrays must come from the solution's own realm, whose prototypes it may have extended.
  const json = context ? vm.runInContext("JSON", context) : JSON;
  const value = solution(...lines.map((line) => json.parse(line)));
  const isNumber = typeof value === "number" || typeof value === "bigint";
  fs.writeSync(RESULT, isNumber ? String(value) : util.inspect(value));
}

/** @param {unknown} error */
function report(error) {
  const lines = (util.types.isNativeError(error) ? String(error.stack) : util.inspect(error)).split(
    "\n",
  );
  const isOurs = (/** @type {string} */ line) => /^\s+at /.test(line) && !line.includes(path);
  fs.writeSync(2, lines.filter((line) => !isOurs(line)).join("\n") + "\n");
}

/** @returns {number} The exit status. */
function probe() {
  try {
    compile("");
  } catch (error) {
    report(error);
    return 1;
  }
  if (!isFunction || /^[\w.]*\bsolution\s*=/m.test(source)) return 0;
  try {
    compile(";let solution;");
    return NO_ENTRY_POINT;
  } catch {
    return 0; // The name is taken, so the solution declares it.
  }
}

function runOnce() {
  process.on("uncaughtException", (error) => {
    report(error);
    process.exit(1);
  });
  execute((name) => require(name));
  if (isFunction) process.exit(0);
}

/** Gives each case a new context, with a `process` whose stdin is fresh and whose exit spares us. */
function serve() {
  const exit = Symbol("exit");
  let failed = false;
  /** @param {unknown} error */
  const stop = (error) => {
    failed ||= error !== exit;
  };

  const runCase = () => {
    /** @type {Readable | undefined} */
    let stdin;
    const own = Object.create(process, {
      stdin: { get: () => (stdin ??= Readable.from([fs.readFileSync(0)], { objectMode: false })) },
      exit: {
        value: (/** @type {number | undefined} */ status) => {
          failed ||= Boolean(status);
          throw exit;
        },
      },
    });
    const timers = { setTimeout, clearTimeout, setImmediate, queueMicrotask };
    const context = vm.createContext({ console, Buffer, performance, process: own, ...timers });
    vm.runInContext("globalThis.global = globalThis", context);
    execute((name) => (/^(node:)?process$/.test(name) ? own : require(name)), context);
  };

  process.on("uncaughtException", stop);
  // A case is over when it leaves the event loop with nothing to do.
  process.on("beforeExit", () => {
    fs.writeSync(REPLIES, Uint8Array.of(Number(failed)));
    failed = false;
    if (fs.readSync(REQUESTS, Buffer.alloc(1)) === 1) setImmediate(runCase);
  });
}

if (mode === "probe") process.exitCode = probe();
else if (mode === "once") runOnce();
else serve();
