// Prints how long the site keeps a visitor waiting, beside the command on the same file.
"use strict";

const assert = require("node:assert/strict");
const { spawnSync } = require("node:child_process");
const fs = require("node:fs");
const os = require("node:os");
const { test } = require("node:test");
const { gzipSync } = require("node:zlib");

const {
  choose,
  onSite,
  openFile,
  read,
  root,
  verdictAfter,
} = require("../tests/browser/support.js");
const WRONG_JAVA = require("./wrong_java.js");

async function seconds(work) {
  const start = performance.now();
  await work();
  return (performance.now() - start) / 1000;
}

const span = (values, unit) =>
  `${Math.min(...values).toFixed(1)} to ${Math.max(...values).toFixed(1)}${unit}`;

const slip = (name, right, wrong) => [
  name.split(".")[0],
  name,
  read(`tests/solutions/${name}`).replace(right, wrong),
];
const WRONG = [
  slip("gears.py", "index += side", "break"),
  slip("rooms.py", "range(2)", "range(1)"),
  slip("lock.py", "range(4)", "range(3)"),
  slip("lock.js", "turn < 4", "turn < 3"),
  slip("lock.cpp", "turn < 4", "turn < 3"),
];

/** A large input stops this brute force before a small one shows its mistake, under the command too. */
const TOO_SLOW_TWIN = "67258";

/** The first is checked twice, and the time that loads its runtime is dropped. */
async function timeOnShelf(page, title, name, solutions) {
  const times = [];
  for (const [number, text] of [solutions[0], ...solutions]) {
    await choose(page, number);
    await openFile(page, "solution", name, text + "\n".repeat(times.length));
    let verdict;
    times.push([await seconds(async () => (verdict = await verdictAfter(page, "#run"))), number]);
    assert.match(verdict, number === TOO_SLOW_TWIN ? /timeout/ : /wrong-answer|crash/, number);
  }
  const [first] = times.shift();
  times.sort(([one], [other]) => one - other);
  const inWords = ([time, number]) => `${time.toFixed(1)} s (${number})`;
  console.log(
    `\nThe shelf's ${times.length} ${title}: ${first.toFixed(1)} s with loading,`,
    `${times.filter(([time]) => time <= 2).length} within 2 s,`,
    `median ${inWords(times[times.length >> 1])}, slowest ${times.slice(-6).map(inWords).join(", ")}.`,
  );
}

test("the site", () =>
  onSite(async (page, { served }) => {
    const bytes = [...new Set(served)].reduce(
      (sum, file) => sum + gzipSync(fs.readFileSync(file)).length,
      0,
    );
    console.log(`The first screen is ${(bytes / 1e6).toFixed(2)} MB gzipped.\n`);
    console.log(
      "| wrong solution | the first report | later ones | against the command |\n|---|---|---|---|",
    );
    const folder = fs.mkdtempSync(`${os.tmpdir()}/bench-`);
    for (const [problem, name, wrong] of WRONG) {
      const [ours, command] = [[], []];
      await page.reload();
      await choose(page, problem);
      for (let round = 0; round < 4; round++) {
        const text = wrong + "\n".repeat(round);
        await openFile(page, "solution", name, text);
        ours.push(await seconds(() => verdictAfter(page, "#run")));
        fs.writeFileSync(`${folder}/${name}`, text);
        command.push(
          await seconds(() =>
            spawnSync(process.env.PUZZLELAB, ["check", problem, `${folder}/${name}`]),
          ),
        );
      }
      const ratios = ours.map((time, i) => time / command[i]).slice(1);
      console.log(
        `| ${name} | ${ours[0].toFixed(1)} s | ${span(ours.slice(1), " s")} | ${span(ratios, "x")} |`,
      );
    }
    fs.rmSync(folder, { recursive: true });

    const twins = fs
      .readdirSync(`${root}/tests/shelf`, { recursive: true })
      .filter((each) => /twin_\d+.py$/.test(each))
      .map((twin) => [
        /\d+/.exec(twin)[0],
        read(`tests/shelf/${twin}`)
          .replaceAll("solution(", "right(")
          .replace("def mistaken(", "def solution("),
      ]);
    await timeOnShelf(page, "wrong Java solutions", "a.java", WRONG_JAVA);
    await timeOnShelf(page, "mistaken twins", "a.py", twins);
  }));
