const lines = [];

function answer() {
  let gears = lines.slice(0, 4);
  for (const line of lines.slice(5)) {
    const [number, direction] = line.split(" ").map(Number);
    const meshed = (from, to) =>
      gears.slice(from, to).every((gear, i) => gear[2] !== gears[from + i + 1][6]);
    gears = gears.map((gear, i) => {
      if (!meshed(Math.min(i, number - 1), Math.max(i, number - 1))) return gear;
      const turn = (i + number) % 2 ? direction : -direction;
      return gear.slice(-turn) + gear.slice(0, -turn);
    });
  }
  console.log(gears.reduce((sum, gear, i) => sum + (gear[0] << i), 0));
  process.exit();
}

require("readline")
  .createInterface({ input: process.stdin, output: process.stdout })
  .on("line", (line) => lines.push(line))
  .on("close", answer);
