// Prints how long the site keeps a visitor waiting, beside the command on the same file.
"use strict";

const { spawnSync } = require("node:child_process");
const fs = require("node:fs");
const os = require("node:os");
const { test } = require("node:test");
const { gzipSync } = require("node:zlib");

const { onSite, openFile, root, verdictAfter } = require("../tests/browser/support.js");

async function seconds(work) {
  const start = performance.now();
  await work();
  return (performance.now() - start) / 1000;
}

const span = (values, unit) =>
  `${Math.min(...values).toFixed(1)} to ${Math.max(...values).toFixed(1)}${unit}`;

test("the site", () =>
  onSite(async (page, served) => {
    const bytes = [...new Set(served)].reduce(
      (sum, file) => sum + gzipSync(fs.readFileSync(file)).length,
      0,
    );
    console.log(`The first screen is ${(bytes / 1e6).toFixed(2)} MB gzipped.\n`);
    console.log(
      "| wrong solution | the first report | later ones | against the command |\n|---|---|---|---|",
    );
    const folder = fs.mkdtempSync(`${os.tmpdir()}/bench-`);
    for (const [name, right, wrong] of [
      ["gears.py", "index += side", "break"],
      ["rooms.py", "range(2)", "range(1)"],
      ["lock.py", "range(4)", "range(3)"],
      ["lock.js", "turn < 4", "turn < 3"],
      ["lock.cpp", "turn < 4", "turn < 3"],
    ]) {
      const problem = name.split(".")[0];
      const [ours, command] = [[], []];
      await page.reload();
      await page.selectOption("#problem", problem);
      for (let round = 0; round < 4; round++) {
        const text =
          fs.readFileSync(`${root}/tests/solutions/${name}`, "utf8").replace(right, wrong) +
          "\n".repeat(round);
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
  }));
