// JavaScript, in QuickJS. The browser's own engine is faster, but a worker has no fresh globals for
// each case, and a solution that filled its heap would take the whole tab with it.
import variant from "@jitl/quickjs-wasmfile-release-sync";
import {
  newQuickJSWASMModuleFromVariant,
  newVariant,
  type QuickJSContext,
  type QuickJSHandle,
  Scope,
} from "quickjs-emscripten-core";

import { addressOf } from "../assets";
import { waitForMemories } from "../memories";
import {
  type Build,
  type Built,
  type Evidence,
  HUGE_BIGINT,
  type Job,
  STACK_RAN_OUT,
} from "../protocol";
import { serve, watchDownloads } from "../remote";
import { endingOf, guardMemory, STDERR, Watch } from "./watch";

await waitForMemories();
watchDownloads();
guardMemory();
const located = newVariant(variant, { wasmLocation: addressOf("quickjs.wasm") });
const quickJS = await newQuickJSWASMModuleFromVariant(located);
const runtime = quickJS.newRuntime();
runtime.setMaxStackSize(0); // The browser's own stack ends first, in an error that no solution can catch.
runtime.setInterruptHandler(() => {
  const isOver = Watch.current?.isOver() ?? false;
  if (Watch.current) weighHeap(Watch.current);
  return isOver;
});

const home = runtime.newContext();
let realm: QuickJSContext = home;

/** A heap may grow by this and the input's size. A run that gets far further still fits in a tab. */
const STEADY_BYTES = 2 ** 21;
/** As much as Java gets here, which a phone can spare. */
const TAB_BYTES = 512 * 2 ** 20;
/** The heap's sizes halfway through a long run's time, and at its end. */
let weights: number[] = [];

function weighHeap({ job, seconds }: Watch): void {
  const due = [job.seconds / 2, job.seconds][weights.length];
  if (job.isWarm || job.seconds < 1 || !(seconds > due)) return;
  const size = (usage: QuickJSHandle) =>
    home.getProp(usage, "memory_used_size").consume((bytes) => home.getNumber(bytes));
  weights.push(runtime.computeMemoryUsage().consume(size));
}

/** WebAssembly's memory never shrinks, so it shows the peak until the worker is replaced. */
const isBloated = (): boolean => quickJS.getWasmMemory().buffer.byteLength > TAB_BYTES;

function fitsInTab(job: Job, { ending, cause }: Evidence): boolean {
  if (ending === "exited") return !isBloated();
  // One that kept all its growing numbers would have run out of memory before any got so large.
  return cause === HUGE_BIGINT.cause || weights[1] - weights[0] < STEADY_BYTES + job.input.length;
}

// As guest/host.ts declares them.
const host: Record<
  string,
  (...values: QuickJSHandle[]) => QuickJSHandle | ReturnType<QuickJSContext["evalCode"]> | void
> = {
  compile: (source, name) =>
    realm.evalCode(home.getString(source), home.getString(name), { type: "global" }),
  write: (descriptor, text) =>
    Watch.current?.write(home.getNumber(descriptor), home.getString(text)),
  end: (ending) => Watch.current?.end(home.dump(ending)),
  collate: (one, other, rest) =>
    home.newNumber(
      home.getString(one).localeCompare(home.getString(other), ...(home.dump(rest) as [])),
    ),
};
for (const [name, body] of Object.entries(host))
  home.setProp(home.global, name, home.newFunction(name, body));
const guest = await (await fetch(addressOf("guest.js"))).text();
home.unwrapResult(home.evalCode(guest, "node", { type: "global" })).dispose();

/** Calls a function that guest/main.ts exports. */
function callGuest<Result>(name: string, value: unknown = null): Result {
  return Scope.withScope((scope) => {
    const body = scope.manage(home.getProp(scope.manage(home.getProp(home.global, "guest")), name));
    const result = home.callFunction(
      body,
      home.undefined,
      scope.manage(home.newString(JSON.stringify(value))),
      realm.global,
    );
    return home.dump(scope.manage(home.unwrapResult(result)));
  });
}

function build(call: Build): Built {
  return {
    outcome: "built",
    log: "",
    runtime: "QuickJS",
    version: "2025",
    notes: [],
    hasTestCode: false,
    ...callGuest<object>("probe", call),
  };
}

function runJob(job: Job): Evidence {
  realm = runtime.newContext();
  callGuest("prepare", job);
  weights = [];
  const watch = new Watch(job);
  try {
    do runtime.executePendingJobs().dispose();
    while (!watch.isOver() && callGuest("advance"));
    runtime.executePendingJobs().dispose();
  } catch (error) {
    // The guest catches all that a solution throws, but for our own interruption.
    if (endingOf(error) === STACK_RAN_OUT)
      watch.write(STDERR, "RangeError: Maximum call stack size exceeded\n");
    if (!watch.ending) watch.abandon(endingOf(error));
  }
  Watch.current = undefined;
  const evidence = watch.evidence();
  if (!evidence.isSpent) realm.dispose();
  realm = home;
  // QuickJS tells no one of a promise that was rejected.
  const isSilent = evidence.status === 0 && !evidence.out && !evidence.returned;
  if (isSilent && /\basync\b|\.then\(/.test(job.build.source))
    return { ending: "beyond", cause: "async" };
  return {
    ...evidence,
    fitsInTab: fitsInTab(job, evidence),
    isSpent: evidence.isSpent || evidence.ending === "memory" || isBloated(),
  };
}

serve((call: Build | Job) => (call.verb === "build" ? build(call) : runJob(call)));
