/* exported solution */
function solution(key, lock) {
  for (let turn = 0; turn < 4; turn++) {
    key = key.map((row, r) => row.map((_, c) => key[key.length - 1 - c][r]));
    for (let top = -key.length; top < lock.length; top++) {
      for (let left = -key.length; left < lock.length; left++) {
        const fits = (row, r) =>
          row.every((cell, c) => cell + (key[r - top]?.[c - left] ?? 0) === 1);
        if (lock.every(fits)) return true;
      }
    }
  }
  return false;
}
