// Builds C and C++ for WASI.
import type * as Clang from "@yowasp/clang";
import callC from "text:../../../src/host/wrappers/call.c";
import callCpp from "text:../../../src/host/wrappers/call.cpp";
import values from "text:../../../src/host/wrappers/values.c";
import asan from "text:./asan.c";
import page from "text:./page.c";
import room from "text:./room.h";
import everything from "text:./stdc++.h";

import { addressOf } from "../assets";
import { waitForMemories } from "../memories";
import type { Build, Built, Frame, Locate } from "../protocol";
import { serve, tell, watchDownloads } from "../remote";
import { compilerFlags, linkerFlags } from "./clang-flags";

await waitForMemories();
watchDownloads();
const { commands, Exit, runLLVM }: typeof Clang = await import(addressOf("clang", "/bundle.js"));

await runLLVM(
  null as never,
  {},
  {
    fetchProgress: ({ doneLength, totalLength }) => tell({ share: doneLength / totalLength }),
  },
);

/** It has `files` only if it succeeded. */
async function tool(
  words: string[],
  given: Clang.Tree,
): Promise<{ files?: Clang.Tree; out: Blob; log: string }> {
  const [out, log]: BlobPart[][] = [[], []];
  const into = (parts: BlobPart[]) => (bytes: Uint8Array | null) =>
    bytes && parts.push(bytes.slice());
  let files;
  try {
    files = await commands[words[0] as keyof typeof commands](words.slice(1), given, {
      stdout: into(out),
      stderr: into(log),
      decodeASCII: false,
    });
  } catch (error) {
    if (!(error instanceof Exit)) log.push(`clang itself failed: ${error}`);
  }
  return { files, out: new Blob(out), log: await new Blob(log).text() };
}

const { files: ours, log: banner } = await tool(
  ["clang", "-O1", "-c", "-v", "asan.c", "page.c", "values.c"],
  { "asan.c": asan, "page.c": page, "values.c": values },
);
const version = /version ([\d.]+)/.exec(banner)![1];

/** libc++ takes its vendor's from a header of this name. */
const ASSERTION_HANDLER = `extern "C" [[noreturn]] void puzzlelab_assertion_failed(const char*) noexcept;
#define _LIBCPP_ASSERTION_HANDLER(message) ::puzzlelab_assertion_failed(message)`;
async function compile(call: Build, way: string[]) {
  const { name, language, source, kind, macros } = call;
  const [driver, wrapper] = language === "c" ? ["clang", "call.c"] : ["clang++", "call.cpp"];
  const inputs = kind === "function" ? [...macros, "-include", name, wrapper] : [name];
  // Through stdout, since the object holds every byte of a global array, and a file there takes
  // quadratic time to write.
  const object = await tool([driver, ...compilerFlags(call), ...way, ...inputs, "-c", "-o", "-"], {
    "call.c": callC,
    "call.cpp": callCpp,
    include: {
      bits: { "stdc++.h": everything },
      puzzlelab: { "room.h": room },
      __assertion_handler: ASSERTION_HANDLER,
    },
    [name]: source,
  });
  const log = object.log.replaceAll(`./${name}`, name);
  if (!object.files) return { log };
  const linked = await tool([driver, "solution.o", ...linkerFlags(call), "-o", "solution"], {
    ...ours,
    "solution.o": new Uint8Array(await object.out.arrayBuffer()),
  });
  return { binary: linked.files?.solution as Built["binary"], log: log + linked.log };
}

/** Only what no compiler would take is the solution's fault. */
function outcomeOf(log: string, name: string): Built["outcome"] {
  const error = log.split("\n").find((line) => line.includes("error: ")) ?? "";
  if (/undefined symbol: (__)?main|undeclared identifier 'solution'/.test(error)) return "no-entry";
  const isSyntax = /error: (expected ('|expression|parameter)|extraneous closing)/.test(error);
  return isSyntax && error.startsWith(name) ? "compile-error" : "beyond";
}

async function build(call: Build): Promise<Built> {
  const facts = { runtime: "clang", version, hasTestCode: false };
  if (call.purpose !== "plain") {
    const { binary, log } = await compile(call, call.way!);
    return { ...facts, outcome: binary ? "built" : "beyond", binary, log, notes: [] };
  }
  let first: string | undefined;
  for (const [attempt, way] of call.attempts.entries()) {
    let { binary, log } = await compile(call, way);
    // Linux lets a global share a name with a function of the C library, such as `read`.
    const clashes = [...log.matchAll(/(?:symbol type mismatch|duplicate symbol): (\w+)/g)];
    way.push(...clashes.map(([, symbol]) => `-D${symbol}=${symbol}_`));
    if (clashes.length > 0) ({ binary, log } = await compile(call, way));
    first ??= log;
    if (binary) {
      return {
        ...facts,
        outcome: "built",
        binary,
        log,
        attempt,
        way,
        notes: log.includes(": definition of __main") ? ["own-main"] : [],
      };
    }
    if (outcomeOf(first, call.name) !== "beyond") break;
  }
  if (call.language === "c" && (await compile({ ...call, language: "cpp" }, ["-w"])).binary) {
    return { ...facts, outcome: "not-c", log: "", notes: [] };
  }
  return { ...facts, outcome: outcomeOf(first!, call.name), log: first!, notes: [] };
}

/** Debug information counts from the start of the code section, and a stack trace from the file's. */
function startOfCode(binary: Uint8Array): number {
  const CODE_SECTION = 10;
  for (let at = 8; ;) {
    const section = binary[at++];
    let size = 0;
    for (let shift = 0; shift === 0 || binary[at - 1] > 127; shift += 7)
      size |= (binary[at++] & 127) << shift;
    if (section === CODE_SECTION) return at;
    at += size;
  }
}

/** For each offset, the functions that were inlined there and the one that holds them. */
async function locate({ binary, offsets }: Locate): Promise<Map<number, Frame[]>> {
  const start = startOfCode(binary);
  const { out } = await tool(
    [
      ..."addr2line --addresses --functions --demangle --inlines --basenames -e solution 0".split(
        " ",
      ),
      ...offsets.map((offset) => `0x${(offset - start).toString(16)}`),
    ],
    { solution: binary },
  );
  const answers = (await out.text()).split(/^0x\w+\n/m).slice(2);
  return new Map(
    offsets.map((offset, i) => [
      offset,
      [...answers[i].matchAll(/^(.+)\n([^?\n]+):(\d+)/gm)].map(([, name, file, line]) => ({
        name,
        file,
        line: Number(line),
      })),
    ]),
  );
}

serve(async (call: Build | Locate) => {
  await waitForMemories(); // Each tool takes a new one.
  return call.verb === "build" ? build(call) : locate(call);
});
