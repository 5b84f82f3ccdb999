const DX = [0, 1, 1, 1, 0, -1, -1, -1];
const points = new Set(["0,0"]);
const lines = new Set();

const solution = (arrows) => {
  let [x, y] = [0, 0];
  for (const arrow of arrows.flatMap((each) => [each, each])) {
    const [nextX, nextY] = [x + DX[arrow], y + DX[(arrow + 2) % 8]];
    lines.add(`${x + nextX},${y + nextY},${arrow % 4}`);
    [x, y] = [nextX, nextY];
    points.add(`${x},${y}`);
  }
  return lines.size - points.size + 1;
};

console.log(solution([0, 2, 5]));
