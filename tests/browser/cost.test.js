// Large inputs and slow solutions on the site.
"use strict";

const assert = require("node:assert/strict");

const {
  assertFits,
  check,
  choose,
  code,
  downloaded,
  marked,
  onOnePage,
  openFile,
  PHONE,
  report,
  verdictAfter,
  withOptions,
} = require("./support.js");

const test = onOnePage(PHONE);

/** A right solution to 1845. */
const waiting = (seconds) => `import time
def solution(nums):
    end = time.time() + ${seconds}
    while time.time() < end: pass
    return min(len(set(nums)), len(nums) // 2)`;

test("the shelf's largest inputs are run, and a failing one is a download", async (page) => {
  const kinds = (most) =>
    `def solution(nums):\n    return min(len(set(nums[:${most}])), len(nums) // 2)`;
  assert.equal(await check(page, "1845", "a.py", kinds(10_000)), "pass");
  assert.match(await report(page), /slowest.*on an input of \d+ KB that we made/s);

  const capped = `def solution(participant, completion):
    left = __import__("collections").Counter(participant[:60000])
    left.subtract(completion)
    return max(left, key=left.get) if len(participant) <= 60000 else ""`;
  assert.equal(await check(page, "42576", "a.py", capped), "wrong-answer");
  const { name, bytes } = await downloaded(page, "#report .download");
  const [participant, completion] = String(bytes).trim().split("\n").map(JSON.parse);
  assert.equal(name, "input.txt");
  assert.ok(participant.length > 60_000 && completion.length === participant.length - 1);
});

test("a pasted generator is taken to its limits, or the report says why not", async (page) => {
  const generator = (most) => `import random
n = random.randint(1, ${most})
print(n)
print(*(random.randint(1, 9) for _ in range(n)))`;
  const total = "input()\nprint(sum(map(int, input().split())))";
  await choose(page, "own");
  await openFile(page, "reference", "a.py", total);
  await openFile(page, "generator", "a.py", generator(2000));
  // Only the most of the highest values reach it.
  assert.equal(
    await check(page, "own", "a.py", total.replace("))))", "))) % 18000)")),
    "wrong-answer",
  );
  assert.match(await report(page), /expected\s+18000\s+got\s+0/);

  await openFile(page, "generator", "a.js", "console.log(1);\nconsole.log(process.argv[2]);");
  assert.equal(await check(page, "own", "a.py", total), "pass");
  assert.match(await report(page), /small-only.*A Python generator that draws up to/);
});

test("too slow: the line is marked, and the growth is drawn", async (page) => {
  await withOptions(page, { seconds: 1 });
  const slow = `def solution(participant, completion):
    left = list(participant)
    for name in completion:
        left.remove(name)
    return left[0]`;
  assert.equal(await check(page, "42576", "a.py", slow), "timeout");
  assert.deepEqual(await marked(page), ["        left.remove(name)"]);
  assert.match(await report(page), /list-search.*About n².*limit 1 s/s);
  assert.equal(await page.locator(".plot circle.measured").count(), 3);
  await assertFits(page);
});

test("a recursion that is stopped deep down still gets its function", async (page) => {
  const paths = `def solution(m, n, puddles):
    def ways(x, y):
        if x > m or y > n or [x, y] in puddles:
            return 0
        if (x, y) == (m, n):
            return 1
        return (ways(x + 1, y) + ways(x, y + 1)) % 1000000007
    return ways(1, 1)`;
  await withOptions(page, { seconds: 0.25 });
  assert.equal(await check(page, "42898", "a.py", paths), "timeout");
  assert.match(await report(page), /repeated-calls/);
  assert.match((await marked(page)).join(), /ways\(|x > m/);
});

test("what is only slow in a browser is never a timeout", async (page) => {
  // Node does this in a tenth of the limit.
  const busy = `function solution(nums) {
  for (let i = 0, sum = 0; i < 1e8; i++) sum += i & 1;
  return Math.min(new Set(nums).size, nums.length / 2);
}`;
  await withOptions(page, { seconds: 1, cases: 3 });
  assert.equal(await check(page, "1845", "a.js", busy), "pass");
  // One that keeps taking memory is kept from the browser's own engine, which it could bring down.
  const hoarding = busy.replace("sum += i & 1", "if (i % 16 === 0) (nums.kept ??= []).push({ i })");
  assert.equal(await check(page, "1845", "a.js", hoarding), "not-checked");
  assert.match(
    await report(page),
    /could not tell.*times as long as on the judge.*puzzlelab check/s,
  );

  // This takes over the limit here, but less than the browser's slowness explains.
  await withOptions(page, { seconds: 0.5, cases: 1 });
  assert.equal(await check(page, "1845", "a.py", waiting(0.55)), "pass");
});

test("an answer that the judge would hardly wait for is no pass, nor just wrong", async (page) => {
  await withOptions(page, { seconds: 0.5, cases: 1 });
  assert.equal(await check(page, "1845", "a.py", waiting(1.75)), "not-checked");
  assert.match(await report(page), /was right, but took.*probably too slow/s);
  assert.equal(await check(page, "1845", "a.py", `${waiting(1.75)} + 1`), "timeout");
  assert.match(await report(page), /It took [\d.]+ s here.*Its answer was wrong, too/s);
});

test("right answers on too few cases are no pass", async (page) => {
  // Its prints make the search give up early, which spares this test two minutes.
  const text = waiting(0.3).replace("    end =", '    print("x" * 50000)\n    end =');
  assert.equal(await check(page, "1845", "a.py", text), "not-checked", await report(page));
  assert.match(await report(page), /too few cases could be tried.*puzzlelab check/s);
});

test("JavaScript that the browser's own engine cannot finish either is a timeout", async (page) => {
  const stuck = `function solution(nums) {
  end = 0;
  while (end < nums.length) end += 0;
  return 1;
}`;
  await withOptions(page, { seconds: 1, cases: 3 });
  assert.equal(await check(page, "1845", "a.js", stuck), "timeout");
  assert.match(await report(page), /endless loop/);
  assert.deepEqual(await marked(page), ["  while (end < nums.length) end += 0;"]);
});

test("JavaScript that ends, but may be near the limit, is timed in the browser's own engine", async (page) => {
  const after = (work) => `function solution(nums) {
  ${work}
  return Math.min(new Set(nums).size, nums.length / 2);
}`;
  await withOptions(page, { seconds: 0.1, cases: 1 });
  const slowOnlyHere = after("for (let i = 0, sum = 0; i < 6e6; i++) sum += i & 1;");
  assert.equal(await check(page, "1845", "a.js", slowOnlyHere), "pass");
  assert.doesNotMatch(await report(page), /at risk/);
  const slowAnywhere = after("for (const end = Date.now() + 600; Date.now() < end; );");
  assert.equal(await check(page, "1845", "a.js", slowAnywhere), "timeout");
});

test("an endless loop is marked, and mended", async (page) => {
  const stuck = `def solution(nums):
    kinds, i = set(), 0
    while i < len(nums):
        kinds.add(nums[i])
        i += 0
    return min(len(kinds), len(nums) // 2)`;
  await withOptions(page, { seconds: 0.25, cases: 50 });
  assert.equal(await check(page, "1845", "a.py", stuck), "timeout");
  assert.deepEqual(await marked(page), ["    while i < len(nums):"]);
  await verdictAfter(page, "#find-fix");
  assert.equal(await verdictAfter(page, "#apply-fix"), "pass");
  assert.match(await code(page), /i \+= 1/);
});
