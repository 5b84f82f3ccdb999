// Runs a user's JavaScript solution. The protocol is in docs/architecture.md.
// It keeps to the syntax of Node 12, which Ubuntu 22.04 has.
"use strict";

const fs = require("fs");
const hooks = require("perf_hooks");
const { Readable } = require("stream");
const util = require("util");
const vm = require("vm");

const [RESULT, REQUESTS, REPLIES] = [3, 4, 5];
const NO_ENTRY_POINT = 3;

const [mode, kind, path] = process.argv.splice(2);
const isFunction = kind === "function";

const source = fs
  .readFileSync(path, "utf8")
  .replace(/^#!/, "//")
  .replace(/^export (default )?/gm, "");

/** The source with each call of `solution` going through `$guard`. No line moves. */
const guarded = source.replace(
  /(?<![\w$.]|function\s+)solution(?=\s*\((?![^()]*\)\s*\{))/g,
  "$$guard(solution)",
);

/**
 * Compiles as CommonJS does: as the body of a function, in sloppy mode.
 * @param {string} text
 * @param {vm.CompileFunctionOptions} [options]
 */
function compile(text, options) {
  const parameters = [
    "exports",
    "require",
    "module",
    "__filename",
    "__dirname",
    "$guard",
    "$expose",
  ];
  return vm.compileFunction(text, parameters, { filename: path, ...options });
}

/**
 * Runs the file up to its first test call, which would leave its traces in globals. In a file that
 * has one, the code before it may be reading a test's input, so it is allowed to fail.
 * @param {unknown[]} commonJs
 * @param {vm.Context} [parsingContext]
 * @returns {Function}
 */
function loadFunction(commonJs, parsingContext) {
  const strict = /^\s*["']use strict/.test(source) ? "'use strict';" : "";
  const find = "typeof solution === 'undefined' ? module.exports.solution : solution";
  const body = compile(`${strict}$expose(() => ${find});\n${guarded}`, {
    parsingContext,
    lineOffset: -1,
  });
  let loading = true;
  /** @type {() => Function} */
  let exposed = Function;
  const guard = (/** @type {Function} */ solution) => {
    if (loading) throw new Error("a test call");
    return solution;
  };
  try {
    body(...commonJs, guard, (/** @type {() => Function} */ getter) => (exposed = getter));
  } catch (error) {
    if (guarded === source) throw error;
  }
  loading = false;
  return exposed();
}

/**
 * @param {(name: string) => unknown} load Stands for `require`.
 * @param {vm.Context} [context]
 */
function execute(load, context) {
  const module = { exports: {} };
  const ownRequire = Object.assign(load, { main: isFunction ? undefined : module });
  const commonJs = [module.exports, ownRequire, module, path, process.cwd()];
  if (!isFunction) {
    compile(source, { parsingContext: context }).apply(module.exports, commonJs);
    return;
  }

  const lines = fs.readFileSync(0, "utf8").trim().split("\n");
  // Arrays must come from the solution's own realm, whose prototypes it may have extended.
  const json = context ? vm.runInContext("JSON", context) : JSON;
  const value = loadFunction(commonJs, context)(...lines.map((line) => json.parse(line)));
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
    compile(source);
  } catch (error) {
    report(error);
    return 1;
  }
  if (!isFunction || /^[\w.]*\bsolution\s*=/m.test(source)) return 0;
  try {
    compile(`${source}\n;let solution;`);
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
    if (error !== exit) failed = true;
  };

  const runCase = () => {
    /** @type {Readable | undefined} */
    let stdin;
    const own = Object.create(process, {
      stdin: {
        get: () => stdin || (stdin = Readable.from([fs.readFileSync(0)], { objectMode: false })),
      },
      exit: {
        value: (/** @type {number | undefined} */ status) => {
          if (status) failed = true;
          throw exit;
        },
      },
    });
    const timers = { setTimeout, clearTimeout, setImmediate, queueMicrotask };
    const context = vm.createContext({
      console,
      Buffer,
      performance: hooks.performance,
      process: own,
      ...timers,
    });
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
