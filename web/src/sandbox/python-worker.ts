// Python, in Pyodide. An ordinary run starts from a copy of the interpreter's memory as it was
// before any user's code ran: that takes milliseconds, and a new interpreter takes seconds.
import type * as Pyodide from "pyodide";
import calling from "text:../../../src/host/wrappers/calling.py";
import draws from "text:../../../src/host/wrappers/draws.py";
import ways from "text:../../../src/host/wrappers/ways.py";
import runner from "text:../../../src/host/wrappers/runner.py";
import operations from "text:../../../src/host/wrappers/operations.py";
import slate from "text:../../../src/host/wrappers/slate.py";
import versions from "text:../../../src/host/wrappers/versions.py";
import driver from "text:./driver.py";
import tracer from "text:./tracer.py";

import { addressOf } from "../assets";
import { waitForMemories } from "../memories";
import { type Build, type Built, type Evidence, type Job, STACK_RAN_OUT } from "../protocol";
import { serve, watchDownloads } from "../remote";
import { endingOf, guardMemory, RESULT, STDERR, STDOUT, Watch } from "./watch";

const SIGINT = 2;

await waitForMemories();
watchDownloads();
guardMemory();
const { loadPyodide }: typeof Pyodide = await import(addressOf("pyodide", "/pyodide.mjs"));
const python = await loadPyodide({ jsglobals: {} });
for (const [name, source] of Object.entries({
  calling,
  draws,
  runner,
  operations,
  slate,
  versions,
  ways,
  driver,
  tracer,
}))
  python.FS.writeFile(`${name}.py`, source);
const { start, probe, prepare, run, samples, module_meant } = python.pyimport("driver");
const version: string = python.runPython("import sys; sys.version.split()[0]");

const writerTo = (descriptor: number) => ({
  write(bytes: Uint8Array): number {
    Watch.current?.write(descriptor, bytes);
    return bytes.length;
  },
});
python.setStdout(writerTo(STDOUT));
python.setStderr(writerTo(STDERR));
start();

// Pyodide polls this for signals. Without shared memory, a getter has to do the looking.
let polls = 0;
const signals = {
  get 0() {
    return ++polls % 256 === 0 && Watch.current?.isOver() ? SIGINT : 0;
  },
  set 0(_) {},
};
python.setInterruptBuffer(signals as unknown as Int32Array);

const heap = (): Uint8Array =>
  (python as unknown as { _module: { HEAPU8: Uint8Array } })._module.HEAPU8;
const untouched = heap().slice();

/** What Python in a browser lacks, by the end of a traceback. */
function shortfallIn(log: string): string | undefined {
  if (/^RecursionError: Stack overflow/m.test(log)) return STACK_RAN_OUT.cause;
  if (/^RuntimeError: .*(new thread|stack size)/m.test(log)) return "threading";
  if (/^OverflowError: .*(index-sized|ssize_t|C long)/m.test(log)) return "64-bit Python";
  return /^ModuleNotFoundError: .*?'(.+?)'/m.exec(log)?.[1];
}

function build({ name, source, kind }: Build): Built {
  heap().set(untouched);
  return {
    outcome: "built",
    log: "",
    runtime: "Python",
    version,
    notes: [],
    hasTestCode: false,
    ...JSON.parse(probe(name, source, kind)),
  };
}

function runJob(job: Job): Evidence {
  if (!job.isWarm) heap().set(untouched);
  if (!prepare(JSON.stringify(job))) return { ending: "exited", status: 1 };
  const watch = new Watch(job);
  let isClean = false;
  try {
    const [status, returned, isAsItWas] = JSON.parse(run());
    isClean = isAsItWas;
    watch.write(RESULT, returned);
    watch.end({ ending: "exited", status });
  } catch (error) {
    const { status, type } = error as { status?: number; type?: string };
    if (status !== undefined) watch.abandon({ ending: "exited", status });
    else if (type) watch.end({ ending: "beyond", cause: type });
    else watch.abandon(endingOf(error));
  }
  Watch.current = undefined;
  const evidence = watch.evidence();
  if (evidence.isSpent) return evidence;
  // Only now, when nothing interrupts it any more.
  const profile = job.isSampled ? samples() : undefined;
  if (!isClean) heap().set(untouched);
  const cause = evidence.status === 1 && shortfallIn(evidence.err!);
  return cause
    ? { ...evidence, ending: "beyond", cause, meant: module_meant(cause) }
    : { ...evidence, profile };
}

serve((call: Build | Job) => (call.verb === "build" ? build(call) : runJob(call)));
