// C and C++ on the site: the command's verdict or "could not tell", and never a false pass or cause.
"use strict";

const assert = require("node:assert/strict");

const { byCommand, check, marked, onOnePage, report, withOptions } = require("./support.js");

const test = onOnePage();

/** Both solve 1845 if `body` does no harm. */
const inC = (body) => `#include <stdlib.h>
int g[4];
volatile int sink;
static int at(const int* list, int i) { return list[i]; }
int solution(int nums[], size_t nums_len) {
    int i = 0, last = nums_len - 1, kinds = 0, local[4] = {0};
    ${body}
    for (char* seen = calloc(200001, 1); i < nums_len; seen[nums[i++]] = 1) kinds += !seen[nums[i]];
    return kinds < nums_len / 2 ? kinds : nums_len / 2;
}`;
const inCpp = (body) => `#include <stack>
#include <vector>
int solution(std::vector<int> nums) {
    int i = 0, kinds = 0, half = nums.size() / 2;
    std::vector<char> seen(200001), unsized;
    ${body}
    for (; i < 2 * half; seen[nums[i++]] = 1) kinds += !seen[nums[i]];
    return kinds < half ? kinds : half;
}`;

const TRIALS = [
  ["a.c", "while (last > 0 && nums[last] > 0) kinds += nums[last];", "timeout", /endless loop/],
  ["a.cpp", "while (i < half) kinds += nums[i];", "timeout", /endless loop/],
  ["a.cpp", "kinds = std::stack<int>().top();", "crash", /empty/],
  ["a.cpp", "unsized[half] = 1;", "not-checked", /vector\[\] index out of bounds/],
  [
    "a.c",
    "for (int j = 0; j <= nums_len && j < 5; j++) sink = g[j];",
    "not-checked",
    /array index out of bounds/,
  ],
  ["a.c", "sink = nums[nums_len];", "not-checked", /An index is outside its array/],
  ["a.c", "sink = at(g, 4);", "not-checked", /An index is outside its array/, /static int at/],
  ["a.c", "sink = at(local, 4);", "not-checked", /An index is outside its array/, /static int at/],
  ["a.c", "int* volatile none = 0; *none = 1;", "not-checked", /null pointer/],
  [
    "a.c",
    "sink = 2147483647; sink += last;",
    "pass",
    /undefined-behaviour.*signed integer overflow/s,
  ],
  [
    "a.c",
    "int row[nums_len]; row[last] = at(g, 3) + at(local, 3); sink = at(row, last);",
    "pass",
    /^(?!.*undefined)/s,
    null,
  ],
];

for (const [name, body, verdict, words, line = body] of TRIALS) {
  test(`${verdict}: ${body}`, async (page) => {
    const text = (name === "a.c" ? inC : inCpp)(body);
    const options = { cases: 20, ...(verdict === "timeout" && { seconds: 0.1 }) };
    await withOptions(page, options);
    assert.equal(await check(page, "1845", name, text), verdict, await report(page));
    const said = await report(page);
    assert.match(said, words);
    assert.doesNotMatch(said, /own-main/);
    const lines = (await marked(page)).map((each) => each.trim());
    if (line instanceof RegExp) assert.match(lines.join(), line);
    else assert.deepEqual(lines, line ? [line] : []);

    if (verdict === "not-checked") return assert.match(said, /could not tell.*puzzlelab check/s);
    const flags = ["--cases", "20", ...(options.seconds ? ["--time-limit", "0.1"] : [])];
    assert.equal(byCommand("1845", name, text, flags).verdict, verdict);
  });
}

test("recursion may go 15,000 calls deep", async (page) => {
  await withOptions(page, { cases: 5 });
  const text = inC("down(15000);").replace(
    "static int at",
    "static void down(int n) { if (n > 0) down(n - 1); sink = n; }\nstatic int at",
  );
  assert.equal(await check(page, "1845", "a.c", text), "pass", await report(page));
});

test("C++ recurses as deep as the judge's inputs go, and an endless recursion is no verdict", async (page) => {
  await withOptions(page, { cases: 3 });
  const after = (body) => `#include <functional>
#include <string>
int sink;
std::string down(int n) { return n == 0 ? "end" : down(n - 1).substr(0, 3); }
void wide(int n) { volatile char row[4000] = {1}; wide(n + row[0]); sink = row[n % 4000]; }
${inCpp(body)}`;
  const deep = `std::function<void(int)> visit = [&](int n) { if (n > 0) visit(n - 1); ++sink; };
    visit(1000000);
    if (sink != 1000001 || down(100000) != "end") return -1;`;
  assert.equal(await check(page, "1845", "a.cpp", after(deep)), "pass", await report(page));
  assert.equal(await check(page, "1845", "a.cpp", after("wide(0);")), "not-checked");
  assert.match(await report(page), /recurses deeper/);
});

test("over half the limit is at risk, as C++ may be no slower here than on the judge", async (page) => {
  await withOptions(page, { seconds: 1, cases: 1 });
  const wait = `const auto now = std::chrono::steady_clock::now;
    for (const auto start = now(); now() - start < std::chrono::milliseconds(950);) {}`;
  assert.equal(await check(page, "1845", "a.cpp", `#include <chrono>\n${inCpp(wait)}`), "pass");
  assert.match(await report(page), /at risk.*near-limit/s);
});

test("a global array of 64 MB builds", async (page) => {
  await withOptions(page, { cases: 5 });
  const text = inC("sink = large[last]++;").replace("int g[4];", "int large[1 << 24];");
  assert.equal(await check(page, "1845", "a.c", text), "pass");
});

test("a header that the page adds is told of", async (page) => {
  await withOptions(page, { cases: 5 });
  const text = "int main() { std::cout << 7; }";
  assert.equal(await check(page, "gears", "a.cpp", text), "wrong-answer");
  assert.match(await report(page), /added-headers/);
});
