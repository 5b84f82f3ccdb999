/* exported solution */
/** @type {(names: string[], scores: number[]) => string[]} */
const solution = (names, scores) => {
  const best = [...scores].sort((a, b) => b - a).slice(0, 3);
  return best.map((score) => names[scores.indexOf(score)]);
};
