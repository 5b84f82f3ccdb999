// The pages that the command writes.
"use strict";

const assert = require("node:assert/strict");
const { spawnSync } = require("node:child_process");
const fs = require("node:fs");
const os = require("node:os");
const path = require("node:path");
const { after, test } = require("node:test");
const { pathToFileURL } = require("node:url");

const { assertFits, launching, PHONE } = require("./support.js");

const examples = path.join(__dirname, "../../examples");
const folder = fs.mkdtempSync(path.join(os.tmpdir(), "player-"));
const file = path.join(folder, "page.html");

after(() => fs.rmSync(folder, { recursive: true }));

function puzzlelab(...words) {
  const done = spawnSync(process.env.PUZZLELAB, [...words, "--lang", "en"], { cwd: folder });
  assert.match(done.stderr.toString(), /wrote/);
}

/** Opens the page, and fails on any console error or any request but its own. */
async function visit(use, options = {}) {
  const page = await (await launching).newPage(options);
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

test("text is readable on a phone at every step, and boards stack", async () => {
  const grid = (cell) => `${cell.repeat(20)}\n`.repeat(19) + `${"10".repeat(10)}\n`;
  for (const [problem, input] of [
    ["gears-long", `9\n${"00100000\n".repeat(9)}1\n5 1`],
    ["gears", fs.readFileSync(`${examples}/gears.txt`, "utf8")],
    ["rooms", "[1, 4, 7, 2, 5, 0]"],
    ["lock", `${grid("0")}\n${grid("1")}`],
  ]) {
    puzzlelab("explain", problem, "--input", input, "-o", file);
    await visit(
      async (page, position) => {
        if (problem === "lock") {
          const [key, lock] = await Promise.all(
            (await page.locator(".board").all()).map((title) => title.boundingBox()),
          );
          assert.ok(lock.y > key.y + 200);
        }
        for (let left = Number((await position()).split("/")[1]); left > 0; left--) {
          assert.ok((await page.locator(".player text").count()) > 0 || problem === "rooms");
          await assertFits(page);
          await page.click(".next");
        }
      },
      { ...PHONE, reducedMotion: "reduce" },
    );
  }
});

test("goes to a step or a room, keeps its number in view, and zooms and pans", async () => {
  const square = [0, 2, 4, 6].map((arrow) => String(arrow).repeat(40)).join("");
  puzzlelab("explain", "rooms", "--input", square + "6".repeat(30) + "025", "-o", file);
  await visit(
    async (page, position) => {
      const view = async () =>
        (await page.getAttribute(".player svg", "viewBox")).split(" ").map(Number);
      await page.fill(".to-landmark", "1");
      assert.match(
        await page.textContent("figcaption"),
        /arrows\[159\] = 6, left to \(0, 0\).*room 1/,
      );
      assert.equal(await page.textContent(".player svg text"), "1");
      await page.fill(".to-step", "50");
      assert.equal(await position(), "50 / 195");

      const close = await view();
      await page.click(".whole");
      assert.ok((await view())[2] > 3 * close[2]);
      for (let i = 0; i < 3; i++) await page.click(".in");
      const before = await view();
      await page.keyboard.press("Shift+ArrowRight");
      const panned = await view();
      assert.ok(panned[0] > before[0]);
      await page
        .locator(".player svg")
        .dragTo(page.locator(".player svg"), { targetPosition: { x: 20, y: 20 } });
      assert.ok((await view())[1] > panned[1]);
    },
    { viewport: PHONE.viewport },
  );
});

test("gears turn, and Space plays whatever was clicked last", async () => {
  puzzlelab("explain", "gears", `${examples}/gears.txt`, "-o", file);
  await visit(async (page, position) => {
    assert.ok(
      (await page.evaluate(
        "document.querySelector('.next').click(), document.getAnimations().length",
      )) > 16,
    );
    await page.click(".next");
    await page.keyboard.press("Space");
    assert.equal(await page.textContent(".play"), "Pause");
    await page.keyboard.press("Space");
    assert.match(await position(), /^[34] /);
  });
});

test("a report's table fits a phone and links on, and a long input downloads", async () => {
  const right = fs.readFileSync(`${examples}/../tests/solutions/rooms.c`, "utf8");
  const files = {
    "a-long-name-for-a-right-solution.c": right,
    "b.c": right.replace("return rooms", "return 0"),
    "c.c": right.replace("return rooms", "return -1"),
    "d.c": right.replace("return rooms", "return rooms + (arrows_len >= 1000)"),
  };
  for (const [name, text] of Object.entries(files)) fs.writeFileSync(path.join(folder, name), text);
  puzzlelab("check", "rooms", ...Object.keys(files), "--report", file);
  await visit(async (page) => {
    await assertFits(page);
    assert.equal(await page.locator("tr[data-tone=good]").count(), 1);
    await page.click("td a:text-is('c.c')");
    await page.keyboard.press("ArrowRight");
    assert.deepEqual(await page.locator("output").allTextContents(), ["1 / 5", "2 / 3"]);
    const [download] = await Promise.all([
      page.waitForEvent("download"),
      page.click("a[download]"),
    ]);
    assert.match(fs.readFileSync(await download.path(), "utf8"), /^1000\n(\d ){999}\d\n$/);
  }, PHONE);
});
