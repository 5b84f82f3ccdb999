// Finding a problem on the site, and code that is for another one.
"use strict";

const assert = require("node:assert/strict");
const { test } = require("node:test");

const {
  assertFits,
  check,
  choose,
  code,
  onSite,
  openFile,
  paste,
  PHONE,
  report,
  verdictAfter,
  withOptions,
} = require("./support.js");

const found = (page) =>
  page.locator("#problems li").evaluateAll((all) => all.map((each) => each.dataset.id));
const FIRST_RUNNER = "function solution(participant, completion) {\n  return participant[0];\n}";

test("a problem is found by a part of its number or title, or by its address", () =>
  onSite(async (page) => {
    await page.focus("#problem");
    assert.equal((await found(page)).length, 206);
    await assertFits(page);
    for (const [query, first] of [
      ["4257", "programmers/42576"],
      ["완주하지못", "programmers/42576"],
      ["완주하ㅈ", "programmers/42576"],
      ["[1차] 캐시".normalize("NFD"), "programmers/17680"],
      ["위장", "programmers/42578"],
      ["42576번", "programmers/42576"],
      ["코딩테스트 연습 - ［1차］ 캐시 | 프로그래머스 스쿨", "programmers/17680"],
      ["카카오 lv. 3 양과", "programmers/92343"],
      ["힙 레벨 2", "programmers/42626"],
      ["RUNNER finish", "programmers/42576"],
      ["톱니바퀴", "gears"],
      ["https://www.acmicpc.net/problem/1844", "own"],
      ["<b>nothing", "own"],
    ]) {
      await page.fill("#problem", query);
      assert.equal((await found(page))[0], first, query);
    }
    assert.match(await page.innerText("#none-found"), /No built-in problem/);

    await page.fill("#problem", "소수 찾기");
    assert.deepEqual((await found(page)).slice(0, 2), ["programmers/12921", "programmers/42839"]);

    await page.fill("#problem", "4257");
    for (const key of ["ArrowDown", "Enter"]) await page.keyboard.press(key);
    assert.match(await page.inputValue("#problem"), /^Programmers 42577 /);
    await page.fill(
      "#problem",
      "https://school.programmers.co.kr/learn/courses/30/lessons/60059?language=cpp",
    );
    await page.waitForURL(/#check\?problem=lock$/);
  }, PHONE));

test("a link opens a problem, with its signature in each language", () =>
  onSite(
    async (page) => {
      for (const [language, signature] of [
        ["python", "def solution(prices):"],
        ["javascript", "function solution(prices) {"],
        ["c", "int* solution(int prices[], size_t prices_len) {"],
        ["java", "public int[] solution(int[] prices) {"],
        ["cpp", "vector<int> solution(vector<int> prices) {"],
      ]) {
        await page.selectOption("#solution select", language);
        assert.ok((await code(page)).includes(signature), await code(page));
      }
      await page.click("#run");
      assert.match(await report(page), /no code yet/);
      await choose(page, "12909");
      assert.match(await code(page), /bool solution\(string s\)/);

      await page.evaluate((text) => navigator.clipboard.writeText(text), FIRST_RUNNER);
      await page.click("#solution .cm-content");
      await page.keyboard.press("Control+V");
      assert.equal(await code(page), FIRST_RUNNER);

      await page.evaluate("location.hash = 'check?problem=99999'");
      await page.getByText("99999, is not built in").waitFor();
    },
    { hash: "#check?problem=42584" },
  ));

test("code for another problem gets a hint in place of a verdict", () =>
  onSite(async (page) => {
    for (const problem of ["gears", "42584"]) {
      assert.equal(await check(page, problem, "a.js", FIRST_RUNNER), "");
      assert.match(await report(page), /right problem\?.*Check it as Programmers 42576/s);
    }
    assert.equal(await verdictAfter(page, "#meant button"), "wrong-answer");
    assert.match(page.url(), /programmers\/42576$/);
    assert.equal(await code(page), FIRST_RUNNER);

    assert.equal(await check(page, "gears", "a.js", "function solution(unheard) {}"), "");
    assert.match(await report(page), /reads standard input/);
    assert.equal(await verdictAfter(page, "#anyway"), "wrong-answer");

    // A right solution may call its parameter as another problem does.
    const kinds = "const solution = (prices) => Math.min(new Set(prices).size, prices.length / 2);";
    await page.evaluate("history.replaceState(null, '', '?cases=20')");
    assert.equal(await check(page, "1845", "a.js", kinds), "pass");
  }));

test("a misfit asks about the problem, and a renamed parameter hides nothing", () =>
  onSite(async (page) => {
    const race = "function solution(players, callings) {\n  return players;\n}";
    for (const problem of ["42576", "rooms"]) {
      assert.equal(await check(page, problem, "a.js", race), "");
      assert.match(await report(page), /right problem\?.*Check it as Programmers 178871/s);
    }
    assert.equal(await check(page, "42576", "a.js", "const solution = (one) => 1;"), "");
    assert.match(await report(page), /do not fit this problem/);

    const boats = "function solution(n, k) {\n  return n.length;\n}";
    assert.equal(await check(page, "42885", "a.js", boats), "wrong-answer");
    assert.match(await report(page), /expected\s+1\s+got\s+2/);
  }));

test("a default, a parameter for the rest and a helper of the same name are no misfit", () =>
  onSite(async (page) => {
    const recursive = "def solution(numbers, target, i=0):\n    return -1";
    await paste(page, recursive);
    await page.locator("#fitting").getByText("43165").waitFor();
    for (const [name, text] of [
      ["a.py", recursive],
      ["a.py", "def solution(numbers, target, /, *, depth: int = 0):\n    return -1"],
      ["a.py", "def solution(*arguments):\n    return -1"],
      ["a.js", "const solution = (numbers, target, seen = [1, 2]) => -1;"],
      ["a.js", "function solution(...all) {\n  return -1;\n}"],
      [
        "a.java",
        `class Solution {
  int solution(int[] numbers, int left, int i) { return -1; }
  public int solution(int[] numbers, int target) { return solution(numbers, target, 0); }
}`,
      ],
    ]) {
      assert.equal(await check(page, "43165", name, text), "wrong-answer", text);
      assert.ok(await page.isHidden("#hint"), text);
    }
    assert.equal(
      await check(page, "43165", "a.js", "const solution = (a, b, c, d = 0) => -1;"),
      "",
    );
  }));

test("code that is pasted first gets the problems that it fits, one tap each", () =>
  onSite(async (page) => {
    const offered = async (text, title) => {
      await paste(page, text);
      await page.locator("#fitting").getByText(title).waitFor();
      return page.locator("#fitting button").allTextContents();
    };
    const java = "class Solution {\n  boolean solution(String s) { return true; }\n}";
    assert.equal((await offered(java, "12909")).length, 1);
    assert.ok((await offered("def solution(s):\n    return True", "12973")).length > 5);
    await assertFits(page);
    assert.equal((await offered(FIRST_RUNNER, "42576")).length, 1);
    assert.equal(await verdictAfter(page, "#fitting button"), "wrong-answer");
    assert.equal(await code(page), FIRST_RUNNER);
    assert.ok(await page.isHidden("#fits"));
    assert.ok(await page.isHidden(".keys"));
  }, PHONE));

test("pasting chooses the language", () =>
  onSite(async (page) => {
    for (const [language, text] of [
      ["javascript", FIRST_RUNNER],
      ["python", "n = int(input())\nif n > 1: print(n)"],
      ["c", '#include <stdio.h>\nint main() { puts("1"); }'],
      ["cpp", "#include <vector>\nint solution(std::vector<int> a) { return 0; }"],
      ["java", "class Solution {\n  public int solution(int[] a) { return a[0]; }\n}"],
      [
        "javascript",
        'require("readline").createInterface({ input: process.stdin }).on("line", (l) => l);',
      ],
      ["javascript", "console.log(7 + 1);"],
      ["kotlin", "class Solution {\n    fun solution(a: IntArray): Int = 0\n}"],
    ]) {
      await paste(page, text);
      assert.equal(await page.inputValue("#solution select"), language, text);
    }
    assert.equal(await verdictAfter(page, "#run"), "not-checked");
    assert.match(await report(page), /Kotlin does not run.*puzzlelab check gears solution.kt/s);
  }));

test("the address cannot ask for less than one case, or for no time at all", () =>
  onSite(async (page) => {
    await withOptions(page, { cases: 0.5 });
    assert.equal(await check(page, "42576", "a.js", FIRST_RUNNER), "pass");
    assert.match(await report(page), /No failure in 1 case /);
    await withOptions(page, { seconds: 1e-9 });
    assert.equal(
      await check(page, "42576", "a.js", "function solution() { for (;;); }"),
      "timeout",
    );
    assert.match(await report(page), /more than 0\.\d+ s/);
  }));

test("a pass that is at risk is not green", () =>
  onSite(async (page) => {
    await withOptions(page, { cases: 20 });
    const fromFile = 'const [n] = require("fs").readFileSync("input.txt", "utf8").split("\\n");';
    await choose(page, "own");
    await openFile(
      page,
      "reference",
      "a.js",
      'console.log(require("fs").readFileSync(0, "utf8").trim());',
    );
    await openFile(page, "generator", "b.js", "console.log(process.argv[2]);");
    assert.equal(await check(page, "own", "c.js", `${fromFile}\nconsole.log(n);`), "pass");
    assert.match(await page.innerText("#outcome h2.warm"), /at risk: right answers, but/);
  }));

test("a wrong answer gets its steps and its trace, in each of the page's languages", () =>
  onSite(async (page) => {
    for (const [name, text] of Object.entries({
      "a.js":
        "function solution(nums) {\n  let kinds = 0;\n  kinds += nums.length;\n  return kinds;\n}",
      "a.py": "def solution(nums):\n    kinds = 0\n    kinds += len(nums)\n    return kinds",
      "a.cpp":
        "#include <vector>\nint solution(std::vector<int> nums) { int kinds = 0;\n  kinds += nums.size();\n  return kinds;\n}",
    })) {
      assert.equal(await check(page, "1845", name, text), "wrong-answer");
      assert.match(await report(page), /The right answer, step by step/);
      assert.equal(await verdictAfter(page, "#trace"), "wrong-answer");
      await page.click("puzzle-stepper li:nth-child(3)");
      assert.equal(await page.innerText("puzzle-stepper li mark"), "kinds: 2", name);
      await assertFits(page);
    }
  }, PHONE));
