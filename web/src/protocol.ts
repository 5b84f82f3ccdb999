// What passes between the page, the engine (src/browser) and the workers that run users' code.

export type Tongue = "en" | "ko";
export type Words = Record<Tongue, string>;
export type Language = "python" | "javascript" | "cpp" | "c" | "java" | "kotlin";

export interface Code {
  language: Language;
  source: string;
}

export interface SourceFile extends Code {
  name: string;
}

export interface Problem {
  id: string;
  number: string;
  title: Words;
  judge: Words;
  formerTitle: string;
  level: number | null;
  /** The names and words by which people look for it. */
  terms: string[];
  /** What an editor opens with. */
  starters: Partial<Record<Language, string>>;
  /** An input. */
  example: string;
}

export interface CheckCall {
  problem: string;
  solution: SourceFile;
  reference?: SourceFile;
  generator?: SourceFile;
  isFunction: boolean;
  wantsFix: boolean;
  wantsTrace: boolean;
  /** As `--cases` and `--time-limit`. */
  cases?: number;
  seconds?: number;
}

export interface Fix {
  line: number;
  before: string;
  after: string;
}

export interface Checked {
  /** As `check --json` prints it, but for the counterexample. */
  result: {
    verdict: string;
    line: number | null;
    cost?: { line: number | null };
    clues?: { line: number }[];
    fixes?: Fix[];
  };
  html: Words;
  mayBeFixed: boolean;
  mayBeTraced: boolean;
  /** The counterexample, if it has a picture or steps. */
  drawnInput?: string;
  /** That can tell what the page could not. */
  command?: string;
  /** If the code seems to be for another problem. A misfit cannot be for the chosen one. */
  mixup?: { meant: string[]; isMisfit: boolean };
}

export interface Subject {
  problem: string;
  input: string;
  language: Tongue;
}

export interface Explored {
  answer?: string;
  error?: string;
  remarks: string[];
  player?: string;
  sketch?: string;
  /** A table, on the shelf. */
  steps?: string;
}

/** What the page asks of the engine. */
export interface Verbs {
  /** The problems that its signature fits. */
  fits: { call: { solution: SourceFile }; answer: string[] };
  check: { call: CheckCall; answer: Checked };
  explore: { call: Subject; answer: Explored };
  edit: { call: Subject & { handle: string }; answer: string };
  figure: { call: Subject & { step?: number }; answer: string };
}

export interface Build extends SourceFile {
  verb: "build";
  kind: "program" | "function" | "generator";
  /** A checked build has the sanitizers, and a bundled one holds many edits. */
  purpose: "plain" | "checked" | "sampled" | "bundled";
  /** Of C or C++: sets of flags, in the order to try them. */
  attempts: string[][];
  macros: string[];
  /** Of Java: the entry point's parameter types, as Caller.java takes them. */
  javaTypes: string;
  /** Of Java: the source with its steps counted, or many edited copies of that. */
  stoppable?: string;
  copies?: string[];
  /** Of C++ that recurses: a slower source that can go far deeper. */
  roomy?: string;
  /** For the other purposes: the flags with which the plain one built. */
  way?: string[];
}

export interface Built {
  outcome: "built" | "compile-error" | "no-entry" | "not-c" | "beyond" | "absent" | "old-browser";
  log: string;
  runtime: string;
  version: string;
  notes: string[];
  hasTestCode: boolean;
  /** Of Python: a line, the minor version that it needs, and why. */
  needs?: [number, number, string][];
  /** Which of the attempts built it. */
  attempt?: number;
  way?: string[];
  binary?: Uint8Array<ArrayBuffer>;
  /** Of Java: what was compiled, which of the copies were, and where the entry point is. */
  classes?: readonly { path: string; content: Uint8Array }[];
  copies?: number[];
  class?: string;
  isPublicStatic?: boolean;
}

export interface Run {
  verb: "run";
  program: number;
  input: string;
  arguments: string[];
  isWarm: boolean;
  seconds: number;
  megabytes: number;
  stackMegabytes: number;
  inputNames: string[];
  skipsTests: boolean;
  keepsWholeLog: boolean;
  /** Of JavaScript: the run before it was stopped, and is to be repeated in the browser's own engine. */
  isAtFullSpeed: boolean;
  edited?: string;
  edit?: number;
  isSampled?: boolean;
}

/** A run as a sandbox gets it. */
export interface Job extends Run {
  build: Build;
  module?: WebAssembly.Module;
  classes?: Built["classes"];
  /** Of JavaScript: it has outgrown the browser's stack on this input. */
  needsRoom?: boolean;
}

export interface Ending {
  /** `beyond` is a limit of the browser, and `cause` then names it. */
  ending: "exited" | "trapped" | "time" | "memory" | "output" | "beyond";
  status?: number;
  cause?: string;
  /** The module that a missing one is likely a slip for. */
  meant?: string;
}

/** As src/browser/runner.hpp names it. */
export const STACK_RAN_OUT: Ending = { ending: "beyond", cause: "stack overflow" };
export const HUGE_BIGINT: Ending = { ending: "beyond", cause: "a BigInt of over 300,000 digits" };
export const TOO_MANY_ARGUMENTS: Ending = {
  ending: "beyond",
  cause: "a call with over 65,534 arguments",
};

export interface Stack {
  weight: number;
  /** In the binary, innermost first. None if it was in a library, called from we know not where. */
  offsets: number[];
}

export interface Evidence extends Ending {
  out?: string;
  err?: string;
  returned?: string;
  seconds?: number;
  /** In the samplers' format, which docs/contributing/architecture.md gives. */
  profile?: string;
  /** Of C or C++: where it trapped, or where it was sampled. */
  stacks?: Stack[];
  /** Of JavaScript: the browser's own engine, which we cannot hold to a limit, would have room for it. */
  fitsInTab?: boolean;
  /** Its sandbox is of no further use. */
  isSpent?: boolean;
}

export interface Locate {
  verb: "locate";
  binary: Uint8Array;
  offsets: number[];
}

export interface Frame {
  name: string;
  file: string;
  line: number;
}

/** What the engine asks of the page. */
export type Question = Build | Run | { verb: "show"; status: Words };

/** What the engine is doing, or which runtime is being fetched, or could not be. */
export interface Progress {
  status?: Words;
  loading?: Language;
  share?: number;
  notLoaded?: Language;
}
