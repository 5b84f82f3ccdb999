// Java, in TraceJVM: javac 23 and an interpreter. It is under the AGPL, so none of it is bundled
// with our code: it is loaded from a folder that a host may delete.
import type * as TraceJVM from "@tracecode/tracejvm";
import caller from "text:../../../src/host/wrappers/Caller.java";
import json from "text:../../../src/host/wrappers/Json.java";
import page from "text:./Page.java";
import timer from "text:./Timer.java";

import { addressOf, bytesOf } from "../assets";
import { waitForMemories } from "../memories";
import { type Build, type Built, type Evidence, type Job, STACK_RAN_OUT } from "../protocol";
import { serve, watchDownloads } from "../remote";
import { mayReadItsNames, withAsciiNames, withOwnNames } from "./java-names";
import { PROFILE, RESULT, STDERR, STDOUT, Watch } from "./watch";

type Classes = readonly TraceJVM.TraceJVMBinaryFile[];

/** The collector touches all of it, so the judge's 2 GB would be too much for a phone. */
const HEAP_BYTES = 512 * 2 ** 20;
/** A module with a struct type. */
const WITH_GC = Uint8Array.of(0, 97, 115, 109, 1, 0, 0, 0, 1, 5, 1, 95, 1, 120, 0);
const BEYOND_BASE = /\bjavax?\.(?!io|lang|math|nio|text|time|util)/;
const TIMER = "\nclass PuzzlelabTrace extends puzzlelab.Timer {}";
const FACTS = { runtime: "Java", version: "23", notes: [], hasTestCode: false, log: "" };

const library = addressOf("java", "/browser-client.js");
const lack = !WebAssembly.validate(WITH_GC)
  ? "old-browser"
  : (await fetch(library, { method: "HEAD" })).status === 404 && "absent";

async function load() {
  await waitForMemories();
  watchDownloads(bytesOf("java"));
  const { TraceJVMCompiler, TraceJVMEngine }: typeof TraceJVM = await import(library);
  const core = addressOf("java", "/profiles/core");
  const compiler = new TraceJVMCompiler({
    assets: { baseUrl: addressOf("java", "/compiler") },
    platformArchiveUrl: `${core}/jdk23.jar`,
  });
  const engine = new TraceJVMEngine({
    assets: { runtimeProfileBaseUrls: { core }, wasmUrl: addressOf("java", "/bjvm_main.wasm") },
    heapBytes: HEAP_BYTES,
  });
  // One after the other, so that the second finds the JDK in the browser's cache.
  await compiler.initialize();
  await engine.initialize();
  const sources = Object.entries({ Caller: caller, Json: json, Page: page, Timer: timer }).map(
    ([name, content]) => ({ path: `puzzlelab/${name}.java`, content }),
  );
  const { program, stderr } = await compiler.compile({ sources });
  if (!program) throw new Error(stderr);
  return { compiler, engine, ours: program.files };
}

const jvm = lack ? undefined : await load();

const compile = (sources: TraceJVM.TraceJVMSourceFile[]) =>
  jvm!.compiler.compile({
    sources: sources.map(({ path, content }) => ({ path, content: withAsciiNames(content) })),
    classpath: jvm!.ours,
  });

const namesOf = (classes: Classes): string =>
  classes.map(({ path }) => path.replace(/\.class$/, "").replaceAll("/", ".")).join(" ");

function callPage(
  mode: "probe" | "run",
  { kind, javaTypes }: Build,
  classes: Classes,
  request: Partial<TraceJVM.TraceJVMRunRequest> = {},
) {
  return jvm!.engine.run({
    ...request,
    program: { files: [...jvm!.ours, ...classes] },
    mainClass: "puzzlelab.Page",
    args: [mode, kind, javaTypes, namesOf(classes), ...(request.args ?? [])],
  });
}

/** Those that javac complains of are left out, until the rest compile. */
async function buildCopies(copies: string[]): Promise<Built> {
  let left = copies.map((content, number) => ({ path: `Edit${number}.java`, content, number }));
  while (left.length > 0) {
    const { program, diagnostics } = await compile(left);
    if (program)
      return {
        ...FACTS,
        outcome: "built",
        classes: program.files,
        copies: left.map(({ number }) => number),
      };
    const errors = diagnostics.filter(({ severity }) => severity === "error");
    const sound = left.filter(({ path }) => !errors.some(({ fileName }) => fileName === path));
    left = sound.length < left.length ? sound : [];
  }
  return { ...FACTS, outcome: "built", copies: [] };
}

/** As the command's javac prints them, with the line's own text. */
function logOf(errors: readonly TraceJVM.TraceJVMCompilerDiagnostic[], build: Build): string {
  const lines = build.source.split("\n");
  return errors
    .filter(({ severity }) => severity === "error")
    .slice(0, 5)
    .map(({ lineNumber = 1, message }) => {
      const [first, ...rest] = withOwnNames(message).split("\n");
      return [`${build.name}:${lineNumber}: error: ${first}`, lines[lineNumber - 1], ...rest];
    })
    .flat()
    .join("\n");
}

async function build(call: Build): Promise<Built> {
  if (lack) return { ...FACTS, outcome: lack };
  if (call.copies) return buildCopies(call.copies);
  const content = call.stoppable + (call.purpose === "sampled" ? TIMER : "");
  const { program, diagnostics } = await compile([{ path: call.name, content }]);
  if (!program) {
    // Our steps may be to blame, or the library, of which there is only java.base.
    const plain = await compile([{ path: call.name, content: call.source }]);
    const errors = plain.diagnostics.filter(({ message }) => !/is public, should be/.test(message));
    const log = logOf(errors.length > 0 ? errors : diagnostics, call);
    const isOurs = errors.length === 0 || BEYOND_BASE.test(call.source);
    return { ...FACTS, outcome: isOurs ? "beyond" : "compile-error", log };
  }
  const facts = (await callPage("probe", call, program.files)).stdout;
  const found = /^class (.*)/.exec(facts);
  if (!found) return { ...FACTS, outcome: "no-entry" };
  return {
    ...FACTS,
    outcome: "built",
    classes: program.files,
    class: withOwnNames(found[1]).replaceAll("/", "."),
    isPublicStatic: facts.includes("public-static"),
  };
}

async function runJob(job: Job): Promise<Evidence> {
  if (mayReadItsNames(job.build.source))
    return { ending: "beyond", cause: "Korean names in an enum" };
  const input = new TextEncoder().encode(job.input);
  const watch = new Watch(job);
  const { stdout, stderr } = await callPage("run", job.build, job.classes!, {
    args: [String(input.length), String(Math.ceil(1000 * job.seconds)), ...job.arguments],
    processFiles: ["input", ...job.inputNames].map((name) => ({
      path: `/${name.replace(/^(\.?\/)+/, "")}`,
      content: input,
    })),
  });
  const parts = stdout.split("\0");
  const [ending, profile, result] = parts.length > 3 ? parts.splice(-3) : [];
  watch.write(STDOUT, parts.join("\0"));
  watch.write(STDERR, withOwnNames(stderr));
  watch.write(PROFILE, withOwnNames(profile ?? ""));
  watch.write(RESULT, result ?? "");

  const missing =
    /^java.lang.(?:(?:UnsatisfiedLink|NoClassDefFound|Internal)Error|ClassNotFoundException): (.*)/m.exec(
      stderr,
    );
  if (ending === "time") watch.end({ ending: "time" });
  else if (ending === "0") watch.end({ ending: "exited", status: 0 });
  else if (/^java.lang.StackOverflowError/m.test(stderr)) watch.end(STACK_RAN_OUT);
  else if (/^java.lang.OutOfMemoryError/m.test(stderr))
    watch.end({ ending: "beyond", cause: "memory" });
  else if (missing || !ending) watch.abandon({ ending: "beyond", cause: missing?.[1] ?? stderr });
  else watch.end({ ending: "exited", status: Number(ending) });
  return watch.evidence();
}

/** The JVM runs from callbacks of its own, so a fault in it may come as an uncaught error. */
function untilBreakdown(call: Build | Job): Promise<Built | Evidence> {
  return new Promise((resolve) => {
    const giveUp = (error: unknown) => {
      const broken = { cause: "runtime", isSpent: true };
      resolve(
        call.verb === "build"
          ? { ...FACTS, ...broken, outcome: "beyond", log: String(error) }
          : { ...broken, ending: "beyond", seconds: 0 },
      );
      return true;
    };
    onerror = giveUp;
    (call.verb === "build" ? build(call) : runJob(call)).then(resolve, giveUp);
  });
}

serve(untilBreakdown);
