// Calls across the border of a worker, one at a time.
import type { Progress } from "./protocol";

type Message<Answer> = { answer: Answer } | { failure: string } | { progress: Progress };

export class Remote<Call, Answer> {
  readonly ready: Promise<unknown>;
  private readonly worker: Worker;
  private settle?: { resolve: (answer: Answer) => void; reject: (error: Error) => void };

  constructor(script: string, onProgress: (progress: Progress) => void) {
    // Only a worker made from a blob inherits the page's content security policy.
    const address = JSON.stringify(new URL(script, import.meta.url));
    const start = `import(${address}).catch((error) => postMessage({ failure: String(error) }))`;
    this.worker = new Worker(URL.createObjectURL(new Blob([start], { type: "text/javascript" })), {
      type: "module",
    });
    this.worker.onmessage = ({ data }: MessageEvent<Message<Answer>>) => {
      if ("progress" in data) onProgress(data.progress);
      else if ("failure" in data) this.settle?.reject(new Error(data.failure));
      else this.settle?.resolve(data.answer);
    };
    this.worker.onerror = (event) => this.settle?.reject(new Error(event.message));
    this.ready = this.nextAnswer();
  }

  async call(call: Call): Promise<Answer> {
    await this.ready;
    this.worker.postMessage({ call });
    return this.nextAnswer();
  }

  /** Asks it to give up the call that is under way. */
  interrupt(): void {
    this.worker.postMessage({});
  }

  end(): void {
    this.worker.terminate();
    this.settle?.reject(new Error("stopped"));
  }

  private nextAnswer(): Promise<Answer> {
    return new Promise((resolve, reject) => (this.settle = { resolve, reject }));
  }
}

export function tell(progress: Progress): void {
  postMessage({ progress });
}

/** The worker's side. Its first answer only says that it is ready. */
export function serve<Call>(answer: (call: Call) => unknown, interrupt?: () => void): void {
  onmessage = async ({ data }: MessageEvent<{ call?: Call }>) => {
    if (!data.call) return interrupt?.();
    try {
      postMessage({ answer: await answer(data.call) });
    } catch (error) {
      postMessage({ failure: error instanceof Error ? error.message : String(error) });
    }
  };
  postMessage({ answer: null });
}
