// A tab has only so many WebAssembly memories. A runtime that finds none free must wait for one.
"use strict";

const assert = require("node:assert/strict");
const { setTimeout: pause } = require("node:timers/promises");

const { check, onOnePage, report, withOptions } = require("./support.js");

const test = onOnePage();

const HOG = `const held = [];
try {
  while (held.length < 10000) held.push(new WebAssembly.Memory({ initial: 1 }));
} catch {}
postMessage(held.length);`;

/** Another worker holds every free memory from before `work` starts, `until` that has happened. */
async function whileCrowded(page, work, until = () => pause(1500)) {
  const taken = await page.evaluate((source) => {
    const script = new Blob([source], { type: "text/javascript" });
    globalThis.hog = new globalThis.Worker(URL.createObjectURL(script));
    return new Promise((resolve) => (globalThis.hog.onmessage = ({ data }) => resolve(data)));
  }, HOG);
  assert.ok(taken < 10000, "this browser has no such limit");
  const working = work();
  await Promise.race([until(), working]).finally(() => page.evaluate("hog.terminate()"));
  await working;
}

async function assertWrong(page, name, text) {
  await withOptions(page, { cases: 5 });
  assert.equal(await check(page, "1845", name, text), "wrong-answer", await report(page));
}

const inC = (answer) => `int solution(int nums[], int nums_len) { return ${answer}; }`;

test("the worker with C's dead memories gives way to another runtime", async (page) => {
  await assertWrong(page, "a.c", inC(0));
  await whileCrowded(
    page,
    () => assertWrong(page, "a.js", "const solution = (nums) => 0;"),
    () => Promise.race(page.workers().map((each) => new Promise((end) => each.on("close", end)))),
  );
});

for (const [title, name, text] of [
  ["C that is built runs", "a.c", inC(0)],
  ["C builds", "a.c", inC(-1)],
  ["Python starts", "a.py", "def solution(nums):\n    return 0"],
  ["Java starts", "a.java", "class Solution { public int solution(int[] nums) { return 0; } }"],
])
  test(title, (page) => whileCrowded(page, () => assertWrong(page, name, text)));

test("Explore's engine starts", (page) =>
  whileCrowded(page, async () => {
    await page.evaluate(`location.hash = "#explore?problem=rooms&input=[1,4,7]"`);
    await page.waitForSelector('#answer:text-is("1")');
  }));
