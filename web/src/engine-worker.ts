// Holds the engine, and answers what it asks.
import createEngine from "puzzlelab-engine";

import { addressOf } from "./assets";
import { waitForMemories } from "./memories";
import type { Progress, Question, Words } from "./protocol";
import { serve, tell, watchDownloads } from "./remote";
import { Sandboxes } from "./sandboxes";

const sandboxes = new Sandboxes((progress) => show({ status, ...progress }));
/** The last thing that the engine said it was doing. */
let status: Words | undefined;
let failure: unknown;

/** Half of a surrogate pair would not be JSON to the engine. */
const toJson = (value: unknown): string =>
  JSON.stringify(value, (_, each) => (typeof each === "string" ? each.toWellFormed() : each));

let shownAt = 0;
let timer = 0;

/** Counters tick far faster than anyone reads, but the last tick before a long wait must show. */
function show(progress: Progress): void {
  const send = () => {
    shownAt = performance.now();
    tell(progress);
  };
  clearTimeout(timer);
  if (progress.notLoaded || performance.now() - shownAt > 100) send();
  else timer = setTimeout(send, 100);
}

async function ask(text: string, input: string): Promise<string> {
  const question: Question = JSON.parse(text);
  try {
    if (failure) throw failure;
    if (question.verb === "build") return toJson(await sandboxes.build(question));
    if (question.verb === "run") return toJson(await sandboxes.run({ ...question, input }));
    show({ status: (status = question.status) });
    return "{}";
  } catch (error) {
    failure = error;
    return toJson({ stopped: true });
  }
}

await waitForMemories();
watchDownloads();
const engine = await createEngine({ ask, locateFile: () => addressOf("engine.wasm") });

serve(
  async (call) => {
    failure = undefined;
    const text = engine.stringToNewUTF8(toJson(call));
    const { value, error } = JSON.parse(
      await engine.ccall("puzzlelab_call", "string", ["number"], [text], { async: true }),
    );
    engine._free(text);
    sandboxes.forgetOldBuilds();
    if (error) throw failure ?? new Error(error);
    return value;
  },
  () => {
    failure = new Error("stopped");
    sandboxes.stop();
  },
);
