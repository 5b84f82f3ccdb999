// The site's Explore view.
"use strict";

const assert = require("node:assert/strict");
const fs = require("node:fs");
const { test } = require("node:test");

const { assertFits, copied, onSite, PHONE } = require("./support.js");

const linkTo = (problem, input) => `#explore?${new URLSearchParams({ problem, input })}`;
const press = (page, name) => page.getByRole("button", { name, exact: true }).click();
const answerIs = (page, answer) => page.waitForSelector(`#answer:text-is("${answer}")`);
const inputIs = (page, text) =>
  page.waitForFunction(
    (wanted) => globalThis.document.getElementById("input").value === wanted,
    text,
  );

test("a walk is drawn by hand, and its link brings it back at its step", () =>
  onSite(
    async (page) => {
      for (const [name, walk] of [
        ["down", "[1, 4]"],
        ["up-left", "[1, 4, 7]"],
      ]) {
        await press(page, name);
        await inputIs(page, walk);
      }
      await answerIs(page, 1);
      await page.click("#player .back");
      await page.goto(await copied(page, "#copy-link"));
      await page.reload();
      await page.getByText("4 / 5").waitFor();
      await inputIs(page, "[1, 4, 7]");
      await press(page, "Remove the last line");
      await answerIs(page, 0);
    },
    { hash: linkTo("rooms", "[1]") },
  ));

test("a tooth is flipped and a move added, on a phone", () =>
  onSite(
    async (page) => {
      await press(page, "gear 2, tooth 7: N");
      await page.getByLabel("gear 2, tooth 7: S").waitFor();
      await press(page, "add a move: gear 2 clockwise");
      await answerIs(page, 2);
      await inputIs(page, "00000000\n00000001\n00000000\n00000000\n2\n4 1\n2 1");
      await assertFits(page);
    },
    { hash: linkTo("gears", `${"00000000\n".repeat(4)}1\n4 1`), ...PHONE },
  ));

test("a lock is edited with the keyboard alone", () =>
  onSite(
    async (page) => {
      await answerIs(page, false);
      await page.focus("#input");
      for (const key of ["Tab", "ArrowRight", "ArrowDown", "Enter"]) await page.keyboard.press(key);
      await answerIs(page, true);
      assert.match(await page.inputValue("#input"), /^\[\[0, 0, 0\], \[0, 1, 0\]/);
      await page.keyboard.press("Enter");
      await answerIs(page, false);
    },
    { hash: linkTo("lock", "000\n000\n000\n\n111\n101\n111") },
  ));

test("bad input is told its place, and figures download", () =>
  onSite(
    async (page) => {
      for (const [kind, start] of [
        ["svg", "<svg"],
        ["png", "\x89PNG"],
      ]) {
        const [download] = await Promise.all([
          page.waitForEvent("download"),
          page.click(`#save-${kind}`),
        ]);
        assert.equal(download.suggestedFilename(), `rooms.${kind}`);
        assert.ok(fs.readFileSync(await download.path(), "latin1").startsWith(start));
      }
      await page.fill("#input", "[1, <b>]");
      await page.getByText(/line 1, column 5.*</).waitFor();
    },
    { hash: linkTo("rooms", "[1, 4, 7]") },
  ));

test("every problem fits a phone, in Korean and in the dark", () =>
  onSite(
    async (page) => {
      for (const problem of ["gears-long", "gears-batch", "rooms", "lock", "gears"]) {
        await page.selectOption("#explored", problem);
        await page.waitForURL(new RegExp(`problem=${problem}&`));
        await assertFits(page);
      }
      assert.equal(await page.textContent(".answer span"), "정답");
      const paper = "getComputedStyle(document.getElementById('explanation')).backgroundColor";
      assert.equal(await page.evaluate(paper), "rgb(20, 24, 29)");
      await page.click("#theme");
      assert.equal(await page.evaluate(paper), "rgb(255, 255, 255)");
    },
    { hash: "#explore", locale: "ko", colorScheme: "dark", ...PHONE },
  ));
