import type { Progress, Verbs } from "./protocol";
import { Remote } from "./remote";

/** The C++ engine, in a worker of its own. Calls wait their turn. */
export class Engine {
  private readonly remote: Remote<object, unknown>;
  private last: Promise<unknown> = Promise.resolve();

  constructor(onProgress: (progress: Progress) => void = () => {}) {
    this.remote = new Remote("engine-worker.js", onProgress);
  }

  call<Verb extends keyof Verbs>(
    verb: Verb,
    call: Verbs[Verb]["call"],
  ): Promise<Verbs[Verb]["answer"]> {
    const answer = this.last.then(() => this.remote.call({ verb, ...call }));
    this.last = answer.catch(() => {});
    return answer as Promise<Verbs[Verb]["answer"]>;
  }

  end(): void {
    this.remote.end();
  }

  /** Gives up the call that is under way, but keeps the runtimes that it is not using. */
  stop(): void {
    this.remote.interrupt();
  }
}
