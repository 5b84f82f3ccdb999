// Runs a C or C++ build, in a new instance each time.
import {
  ConsoleStdout,
  Directory,
  File,
  type Inode,
  OpenFile,
  PreopenDirectory,
  WASI,
  WASIProcExit,
  wasi as defined,
} from "@bjorn3/browser_wasi_shim";

import { waitForMemories } from "../memories";
import type { Evidence, Job, Stack } from "../protocol";
import { serve } from "../remote";
import { endingOf, isStackOverflow, RESULT, STDERR, STDOUT, Watch } from "./watch";

type Exported = (...values: number[]) => unknown;

const MOST_MEMORY = 2 ** 31; // As it is linked.
const STOP = new Error("stop");

Object.assign(Error, { stackTraceLimit: 48 });

const offsetsIn = ({ stack }: Error): number[] =>
  [...stack!.matchAll(/wasm-function\[\d+\]:(0x\w+)/g)].map(([, at]) => Number(at));

/**
 * Takes the stack every few milliseconds. The page gets a look only after so many of the program's
 * own blocks, so long waits in a row mean that the time goes to a library. One is only a busy machine.
 */
function samplerInto(stacks: Stack[]): () => void {
  const INTERVAL = 3;
  let [lastLook, due, longWaits] = [performance.now(), 0, 0];
  return () => {
    const waited = (performance.now() - lastLook) / INTERVAL;
    longWaits = waited > 1 ? longWaits + 1 : 0;
    if (longWaits > 2) stacks.push({ weight: waited, offsets: [] });
    if (longWaits === 0 && (due += waited) >= 1) {
      stacks.push({ weight: due, offsets: offsetsIn(new Error()) });
      due = 0;
    }
    lastLook = performance.now();
  };
}

class Output extends ConsoleStdout {
  constructor(watch: Watch, descriptor: number) {
    super((bytes) => {
      watch.write(descriptor, bytes);
      if (watch.ending) throw STOP;
    });
  }

  /** The C library looks for folders from descriptor 3 on, and stops at the first that is none. */
  override fd_prestat_get() {
    return { ret: 0, prestat: defined.Prestat.dir("/nowhere") };
  }

  /** Not a terminal, so that it is buffered as on the judge. */
  override fd_fdstat_get() {
    const fdstat = new defined.Fdstat(defined.FILETYPE_REGULAR_FILE, 0);
    fdstat.fs_rights_base = BigInt(defined.RIGHTS_FD_WRITE);
    return { ret: 0, fdstat };
  }
}

function folderWith(names: string[], input: Uint8Array): Map<string, Inode> {
  const root = new Map<string, Inode>();
  for (const name of names) {
    const parts = name.split("/").filter((part) => part !== ".");
    let folder = root;
    for (const part of parts.slice(0, -1)) {
      if (!folder.has(part)) folder.set(part, new Directory([]));
      folder = (folder.get(part) as Directory).contents;
    }
    folder.set(parts.at(-1)!, new File(input));
  }
  return root;
}

/** Where a browser has this, the call gets a stack of its own, twice as large as a worker's. */
const { promising = (call) => call, Suspending } = WebAssembly as {
  promising?: (call: Exported) => (...values: number[]) => unknown;
  Suspending?: new (call: (...values: number[]) => Promise<void>) => () => void;
};

/** As room.h imports them. */
function roomFor(resume: Exported) {
  const MOST_STACKS = 600; // Over a million calls, and no statement's input is deeper.
  let stacks = 0;
  const runOut = () => {
    throw new RangeError("Maximum call stack size exceeded");
  };
  const onNewStack = async (work: number, data: number) => {
    if (++stacks > MOST_STACKS) runOut();
    await undefined; // So that our own calls do not pile up.
    await resume(work, data);
    --stacks;
  };
  return { out_of_stack: runOut, ...(Suspending && { on_new_stack: new Suspending(onNewStack) }) };
}

async function execute(job: Job, watch: Watch, stacks: Stack[]): Promise<void> {
  const input = new TextEncoder().encode(job.input);
  const outputs = [STDOUT, STDERR, RESULT].map((descriptor) => new Output(watch, descriptor));
  const folder = new PreopenDirectory("/", folderWith(["dev/stdin", ...job.inputNames], input));
  const wasi = new WASI(
    [job.build.name, ...job.arguments],
    [],
    [new OpenFile(new File(input)), ...outputs, folder],
    { debug: false },
  );
  let checks = 0;
  const sample = job.isSampled ? samplerInto(stacks) : () => {};
  /** In the words of the sanitizers on Linux. */
  const stop = (message: string) => {
    watch.write(STDERR, `\n${message}\n`);
    throw new WebAssembly.RuntimeError("undefined behaviour");
  };
  const textAt = (address: number) => {
    const bytes = new Uint8Array(memory.buffer, address);
    return new TextDecoder().decode(bytes.subarray(0, bytes.indexOf(0))).trim();
  };
  const page = {
    undefined: (message: number) => stop(`${job.build.name}: runtime error: ${textAt(message)}`),
    thrown(message: number) {
      const text = textAt(message);
      const kind = /^(\w+) was thrown/.exec(text)?.[1];
      const what = /with message "(.*)"/.exec(text)?.[1] ?? text;
      const heading = kind ? `terminate called after throwing an instance of 'std::${kind}'\n` : "";
      watch.write(STDERR, `${heading}  what():  ${what}\n`);
      throw new WebAssembly.RuntimeError("Aborted");
    },
    overflow: () => stop("ERROR: AddressSanitizer: buffer-overflow "),
    ...roomFor((work, data) => promising(calls.puzzlelab_resume)(work, data)),
    chosen_edit: () => job.edit ?? -1,
    check_clock() {
      // Until it has done some work, its time may all have gone to the browser's compiler.
      if (checks++ === 0) watch.startClock();
      sample();
      if (watch.isOver()) throw STOP;
    },
    out_of_memory(bytes: number) {
      const isTooMuch = bytes < 0 || memory.buffer.byteLength + bytes > MOST_MEMORY;
      watch.abandon(isTooMuch ? { ending: "memory" } : { ending: "beyond", cause: "memory" });
      throw STOP;
    },
  };
  const { exports } = new WebAssembly.Instance(job.module!, {
    wasi_snapshot_preview1: wasi.wasiImport,
    page,
  });
  const memory = exports.memory as WebAssembly.Memory;
  const calls = exports as Record<string, Exported>;
  wasi.inst = { exports: { memory } };
  if (job.build.kind !== "function") return void (await promising(calls._start)());
  calls._initialize();
  await promising(calls.puzzlelab_call)();
  calls.exit(0);
}

async function runJob(job: Job): Promise<Evidence> {
  const watch = new Watch(job);
  const stacks: Stack[] = [];
  try {
    await execute(job, watch, stacks);
    watch.end({ ending: "exited", status: 0 });
  } catch (error) {
    if (error instanceof WASIProcExit) {
      watch.end({ ending: "exited", status: error.code });
    } else if (error instanceof WebAssembly.RuntimeError && !isStackOverflow(error)) {
      watch.end({ ending: "trapped", cause: error.message });
      stacks.push({ weight: 1, offsets: offsetsIn(error) });
    } else {
      if (isStackOverflow(error))
        watch.write(STDERR, "\nERROR: AddressSanitizer: stack-overflow \n");
      const isMemory = error instanceof RangeError && !isStackOverflow(error);
      watch.end(isMemory ? { ending: "beyond", cause: "memory" } : endingOf(error));
    }
  }
  return { ...watch.evidence(), stacks };
}

await waitForMemories();
serve(runJob);
