// On the solutions in tests/, the page says what the command says.
"use strict";

const assert = require("node:assert/strict");
const { execFileSync, spawnSync } = require("node:child_process");
const fs = require("node:fs");
const os = require("node:os");
const path = require("node:path");
const { after, test } = require("node:test");

const { check, copied, onSite, root } = require("./support.js");

const folder = fs.mkdtempSync(path.join(os.tmpdir(), "same-"));
after(() => fs.rmSync(folder, { recursive: true }));

const cases = JSON.parse(
  execFileSync("python3", ["-B", "site_cases.py"], { cwd: `${root}/tests/command` }),
);

function byCommand({ problem, name, text }) {
  fs.writeFileSync(path.join(folder, name), text);
  const done = spawnSync(process.env.PUZZLELAB, ["check", problem, name, "--json"], {
    cwd: folder,
    maxBuffer: 1e8,
  });
  return JSON.parse(done.stdout);
}

async function compare(page, each) {
  const verdict = await check(page, each.problem, each.name, each.text);
  const report = await page.textContent("#outcome");
  if (each.verdict === "timeout" && verdict === "not-checked") {
    // These are slow only on large inputs, where a browser cannot tell.
    return assert.match(report, /more than 10 s on a large input.*puzzlelab check/);
  }
  if (each.title === "recursion-along-the-walk" && verdict === "not-checked") {
    // At 50,000 frames, whether the browser's own stack ends first varies from run to run.
    return assert.match(report, /recurses deeper.*puzzlelab check/);
  }
  assert.equal(verdict, each.verdict, report);
  if (verdict === "pass" || verdict === "timeout") return;

  const { counterexample, mistakes } = byCommand(each);
  // Shrinking also stops by the clock, and then the two need not have got equally far.
  const isCutShort = counterexample.minimal === "no" || report.includes("may exist");
  const digits = (text) => text.match(/-?\d+/g).join(" ");
  const lines = counterexample.input.split("\n");
  // A function's arguments have no line of sizes.
  const expected = digits(lines.slice(each.problem.startsWith("gears") ? 0 : 1).join(" "));
  const found = digits(await copied(page, "#copy-input"));
  if (!isCutShort) assert.equal(found.replaceAll(" ", ""), expected.replaceAll(" ", ""));
  const named = await page.locator(".entry:has(b:text-is('mistake')) p").allTextContents();
  assert.deepEqual(
    named.map((text) => text.split(".")[0]),
    mistakes,
  );
}

for (const puzzle of process.env.PUZZLE ? [process.env.PUZZLE] : ["gears", "rooms", "lock"]) {
  test(puzzle, (t) =>
    onSite(async (page) => {
      for (const each of cases.filter(({ problem }) => problem.startsWith(puzzle))) {
        await t.test(`${each.problem} ${each.name} ${each.title}`, () => compare(page, each));
      }
    }),
  );
}
