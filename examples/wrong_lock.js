/* exported solution */
function solution(key, lock) {
  const m = key.length;
  const n = lock.length;
  for (let turn = 0; turn < 4; turn++) {
    key = key.map((row, r) => row.map((_, c) => key[m - 1 - c][r]));
    for (let top = 1 - m; top < n; top++) {
      for (let left = 1 - m; left < n - 1; left++) {
        if (opens(key, lock, top, left)) return true;
      }
    }
  }
  return lock.flat().every((cell) => cell === 1);
}

function opens(key, lock, top, left) {
  const tooth = (r, c) => (key[r - top] && key[r - top][c - left]) || 0;
  return lock.every((row, r) => row.every((cell, c) => cell + tooth(r, c) === 1));
}
