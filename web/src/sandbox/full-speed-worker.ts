// One run of JavaScript in the browser's own engine, which is as quick as the judge's. Nothing here
// limits its memory or stops it, so sandboxes.ts asks only where that is safe, and ends the worker.
import { addressOf } from "../assets";
import type { Ending, Evidence, Job } from "../protocol";
import { serve, watchDownloads } from "../remote";
import type * as Guest from "./guest/main";
import { Watch } from "./watch";

// The guest replaces these, to look like Node.
const { setTimeout } = globalThis;
const { localeCompare } = String.prototype;

// As guest/host.ts declares them.
Object.assign(globalThis, {
  compile: (source: string) => globalThis.eval(source),
  write: (descriptor: number, text: string) => Watch.current?.write(descriptor, text),
  // Nothing interrupts it here, so it may come to its end after its time is up.
  end: (ending: Ending) => Watch.current?.isOver() || Watch.current?.end(ending),
  collate: (one: string, other: string, rest: []) => localeCompare.call(one, other, ...rest),
});

watchDownloads();
const script = await (await fetch(addressOf("guest.js"))).text();
const guest: typeof Guest = globalThis.eval(`${script}\nguest`);

serve(async (job: Job): Promise<Evidence> => {
  guest.prepare(JSON.stringify(job), globalThis);
  const watch = new Watch(job);
  // Between two tasks, promises get their turn.
  while (!watch.isOver() && guest.advance()) await new Promise((next) => setTimeout(next));
  return { ...watch.evidence(), isSpent: true };
});
