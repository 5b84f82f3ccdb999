// The ways in which solutions read standard input under Node.
import { partOf } from "./host";

type Listener = (value?: unknown) => void;
export type Later = (task: () => void) => void;

class Bytes extends Uint8Array {
  override toString(_encoding?: string, start?: number, end?: number): string {
    let letters = "";
    for (const byte of this.subarray(start, end)) letters += String.fromCharCode(byte);
    return decodeURIComponent(escape(letters));
  }
}

/** A string if it has an encoding, and else as much of a Buffer as people use. */
export function contents(text: string, encoding: unknown): string | Bytes {
  if (encoding) return text;
  const letters = unescape(encodeURIComponent(text));
  const bytes = new Bytes(letters.length);
  for (let i = 0; i < letters.length; i++) bytes[i] = letters.charCodeAt(i);
  return bytes;
}

class Emitter {
  private listeners: { event: string; listener: Listener; once: boolean }[] = [];

  constructor(private readonly onListen: (event: string) => void = () => {}) {}

  on(event: string, listener: Listener, once = false): this {
    this.listeners.push({ event, listener, once });
    this.onListen(event);
    return this;
  }

  once(event: string, listener: Listener): this {
    return this.on(event, listener, true);
  }

  emit(event: string, value?: unknown): void {
    const hearing = this.listeners.filter((each) => each.event === event);
    this.listeners = this.listeners.filter((each) => !each.once || each.event !== event);
    for (const { listener } of hearing) listener.call(this, value);
  }
}

export function stdinOf(text: string, later: Later): object {
  let encoding: unknown;
  let [isFlowing, isRead] = [false, false];
  const flow = (event: string) => {
    if (isFlowing || !["data", "readable"].includes(event)) return;
    isFlowing = true;
    later(() => stdin.emit("readable"));
    later(() => stdin.emit("data", contents(text, encoding)));
    later(() => stdin.emit("end"));
    later(() => stdin.emit("close"));
  };
  const stdin = Object.assign(new Emitter(flow), {
    fd: 0,
    text,
    read: () => (isRead ? null : ((isRead = true), contents(text, encoding))),
    setEncoding: (name: string) => ((encoding = name), stdin),
    resume: () => (flow("data"), stdin),
    pause: () => stdin,
    async *[Symbol.asyncIterator]() {
      yield contents(text, encoding);
    },
  });
  return partOf("process.stdin", stdin);
}

export function linesOf({
  input,
  output,
}: {
  input: Emitter & { text: string };
  output?: { write: Listener };
}): object {
  const lines = input.text.replace(/\n$/, "").split("\n");
  let isOpen = true;
  let asker: Listener | undefined;
  const reader = Object.assign(new Emitter(), {
    close() {
      if (!isOpen) return;
      isOpen = false;
      reader.emit("close");
    },
    question(prompt: string, listener: Listener) {
      output?.write(prompt);
      asker = listener;
    },
    async *[Symbol.asyncIterator]() {
      yield* lines;
    },
  });
  // All of a file arrives at once, so lines keep coming after close(), as they do in Node.
  input.on("data", () => {
    for (const line of lines) {
      const listener = asker;
      asker = undefined;
      if (listener) listener(line);
      else reader.emit("line", line);
    }
  });
  input.on("end", reader.close);
  return partOf("readline", reader);
}
