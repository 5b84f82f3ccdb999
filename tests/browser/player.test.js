// Drives the pages in headless Chromium: the one on PATH, or the one that CHROMIUM names.
"use strict";

const assert = require("node:assert/strict");
const { execSync, spawnSync } = require("node:child_process");
const fs = require("node:fs");
const os = require("node:os");
const path = require("node:path");
const { after, before, test } = require("node:test");
const { pathToFileURL } = require("node:url");
const { chromium } = require("playwright-core");

const examples = path.join(__dirname, "../../examples");
const folder = fs.mkdtempSync(path.join(os.tmpdir(), "player-"));
const file = path.join(folder, "page.html");
let browser;

before(async () => {
  const executablePath = process.env.CHROMIUM ?? execSync("command -v chromium").toString().trim();
  browser = await chromium.launch({ executablePath });
});

after(async () => {
  await browser?.close();
  fs.rmSync(folder, { recursive: true });
});

function puzzlelab(...words) {
  const done = spawnSync(process.env.PUZZLELAB, [...words, "--lang", "en"], { cwd: folder });
  assert.match(done.stderr.toString(), /wrote/);
}

/** Opens the page, and fails on any console error or any request but its own. */
async function visit(use, options = {}) {
  const page = await browser.newPage(options);
  const trouble = [];
  const url = pathToFileURL(file).href;
  page.on("console", (message) => trouble.push(message.text()));
  page.on("pageerror", (error) => trouble.push(error.message));
  page.on("request", (request) => request.url() !== url && trouble.push(request.url()));
  await page.goto(url);
  await use(page, () => page.textContent("output"));
  assert.deepEqual(trouble, []);
  await page.close();
}

test("steps, seeks, plays and pauses", async () => {
  puzzlelab("explain", "rooms", `${examples}/rooms.txt`, "-o", file);
  await visit(async (page, position) => {
    const rooms = () => page.locator(".layer0 path").count();
    await page.click(".next");
    await page.keyboard.press("ArrowRight");
    assert.equal(await position(), "3 / 21");
    await page.click(".back");
    await page.keyboard.press("ArrowLeft");
    assert.equal(await position(), "1 / 21");

    await page.fill("input", "12");
    assert.match(await page.textContent("figcaption"), /closes room 1/);
    assert.equal(await rooms(), 1);
    await page.keyboard.press("End");
    assert.equal(await rooms(), 3);

    await page.click(".play");
    await page.getByText("2 / 21", { exact: true }).waitFor();
    assert.equal(await rooms(), 0);
    await page.getByText("Pause").click();
    assert.equal(await page.textContent(".play"), "Play");
  });
});

test("fits a phone, and follows dark mode", async () => {
  for (const problem of ["gears", "rooms", "lock"]) {
    puzzlelab("explain", problem, `${examples}/${problem}.txt`, "-o", file);
    const phone = { viewport: { width: 360, height: 640 }, colorScheme: "dark" };
    await visit(async (page) => {
      await page.keyboard.press("End");
      assert.equal(await page.evaluate("document.documentElement.scrollWidth"), 360);
      assert.equal(
        await page.evaluate("getComputedStyle(document.body).backgroundColor"),
        "rgb(20, 24, 29)",
      );
      assert.ok((await page.locator(".player path").count()) > 10);
    }, phone);
  }
});

test("keeps 100,000 arrows small and the document light", async () => {
  puzzlelab("export", "rooms", "cases");
  const densest = fs.readdirSync(`${folder}/cases`).find((name) => name.endsWith("most-rooms.in"));
  puzzlelab("explain", "rooms", `cases/${densest}`, "-o", file);
  assert.ok(fs.statSync(file).size < 30e6);
  await visit(async (page, position) => {
    await page.fill("input", "99000");
    await page.keyboard.press("ArrowRight");
    assert.equal(await position(), "99002 / 100002");
    const shapes = await page.locator(".player svg *").count();
    assert.ok(shapes > 100 && shapes < 6000, `${shapes} shapes`);
  });
});

test("a report keeps names and output as text, with a player each", async () => {
  const names = ["<img src=x onerror=alert(1)>.py", "b.py"];
  const solution = "def solution(arrows):\n  print('</script><h1>')\n  return 0";
  for (const name of names) fs.writeFileSync(path.join(folder, name), solution);
  puzzlelab("check", "rooms", ...names, "--report", file);
  await visit(async (page) => {
    assert.equal(await page.locator("img, section h1").count(), 0);
    assert.equal(await page.locator("td").first().textContent(), names[0]);
    assert.equal(await page.getByText("</script><h1>").count(), 2);
    await page.locator(".next").last().click();
    await page.keyboard.press("ArrowRight");
    assert.deepEqual(await page.locator("output").allTextContents(), ["1 / 5", "3 / 5"]);
  });
});
