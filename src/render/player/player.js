// Steps through a picture. It knows no puzzle: it only shows the shapes that belong to a step.
"use strict";

/**
 * A step is a caption and perhaps the x and y to centre on. A group is the shapes that come and go
 * together: first step, last step (-1 for never), x, y, width, height, and SVG for each layer.
 * @typedef {[string, number?, number?]} Step
 * @typedef {[number, number, number, number, number, number, ...string[]]} Group
 * @typedef {{steps: Step[], groups: Group[]}} Picture
 * @typedef {[number, number, number, number]} View
 */

const LAYERS = [0, 1, 2, 3];
const FIRST_LAYER = 6;
const MARGIN = 16;
const LEAST_VIEW = 180;
const FOCUS_VIEW = 400;

/**
 * @param {Group[]} groups
 * @returns {View}
 */
function viewOfAll(groups) {
  let [left, top, right, bottom] = [Infinity, Infinity, -Infinity, -Infinity];
  for (const [, , x, y, width, height] of groups) {
    [left, top] = [Math.min(left, x), Math.min(top, y)];
    [right, bottom] = [Math.max(right, x + width), Math.max(bottom, y + height)];
  }
  const width = Math.max(right - left + 2 * MARGIN, LEAST_VIEW);
  const height = Math.max(bottom - top + 2 * MARGIN, LEAST_VIEW);
  return [(left + right - width) / 2, (top + bottom - height) / 2, width, height];
}

/**
 * Moves in jumps, so that the drawing holds still for most steps.
 * @param {number} x
 * @param {number} y
 * @param {number} aspect
 * @returns {View}
 */
function viewAround(x, y, aspect) {
  const jump = FOCUS_VIEW / 2;
  const [width, height] = [FOCUS_VIEW * Math.max(aspect, 1), FOCUS_VIEW / Math.min(aspect, 1)];
  return [
    Math.round(x / jump) * jump - width / 2,
    Math.round(y / jump) * jump - height / 2,
    width,
    height,
  ];
}

/**
 * Only what is in view enters the document, which keeps 100,000 steps smooth.
 * @param {Element} svg
 * @param {Picture} picture
 * @param {number} step
 */
function draw(svg, picture, step) {
  const [, x, y] = picture.steps[step];
  const aspect = svg.clientWidth / svg.clientHeight || 1;
  const focus = x === undefined || y === undefined ? null : viewAround(x, y, aspect);
  const inView = (/** @type {Group} */ group) =>
    !focus ||
    (group[2] <= focus[0] + focus[2] &&
      group[2] + group[4] >= focus[0] &&
      group[3] <= focus[1] + focus[3] &&
      group[3] + group[5] >= focus[1]);
  const shown = picture.groups.filter(
    (group) => group[0] <= step && (group[1] < 0 || step <= group[1]) && inView(group),
  );

  svg.setAttribute("viewBox", (focus ?? viewOfAll(shown)).join(" "));
  svg.innerHTML = LAYERS.map((layer) => {
    const markup = (/** @type {boolean} */ fresh) =>
      shown
        .map((group) => ((group[0] === step) === fresh ? group[FIRST_LAYER + layer] : ""))
        .join("");
    return `<g class="layer${layer}">${markup(false)}<g class="fresh">${markup(true)}</g></g>`;
  }).join("");
}

/**
 * @param {HTMLElement} player
 * @param {Picture} picture
 * @returns {(event: KeyboardEvent) => void} Its key handler.
 */
function start(player, picture) {
  const part = (/** @type {string} */ selector) =>
    /** @type {HTMLElement} */ (player.querySelector(selector));
  const slider = /** @type {HTMLInputElement} */ (part("input"));
  const last = picture.steps.length - 1;
  let step = 0;
  let timer = 0;

  const show = (/** @type {number} */ wanted) => {
    step = Math.max(0, Math.min(wanted, last));
    draw(part("svg"), picture, step);
    slider.value = String(step);
    part("output").textContent = `${step + 1} / ${last + 1}`;
    part("figcaption").textContent = picture.steps[step][0];
    part("svg").setAttribute("aria-label", picture.steps[step][0]);
  };
  const advance = () => {
    show(step + 1);
    if (step === last) toggle();
  };
  const toggle = () => {
    const button = part(".play");
    [button.textContent, button.dataset.other] = [
      button.dataset.other ?? "",
      button.textContent ?? "",
    ];
    if (!timer && step === last) show(0);
    clearInterval(timer);
    timer = timer ? 0 : window.setInterval(advance, Math.max(100, Math.min(1200, 30000 / last)));
  };
  const seek = (/** @type {number} */ wanted) => {
    if (timer) toggle();
    show(wanted);
  };

  slider.max = String(last);
  slider.addEventListener("input", () => seek(slider.valueAsNumber));
  part(".back").addEventListener("click", () => seek(step - 1));
  part(".next").addEventListener("click", () => seek(step + 1));
  part(".play").addEventListener("click", toggle);
  window.addEventListener("resize", () => show(step));
  show(0);

  return (event) => {
    const wanted = { ArrowLeft: step - 1, ArrowRight: step + 1, Home: 0, End: last }[event.key];
    if (wanted !== undefined) seek(wanted);
    else if (event.key === " " && !(event.target instanceof HTMLButtonElement)) toggle();
    else return;
    event.preventDefault();
  };
}

const players = /** @type {HTMLElement[]} */ ([...document.querySelectorAll(".player")]);
const scripts = document.querySelectorAll("script[type='application/json']");
const keyHandlers = players.map((player, i) =>
  start(player, JSON.parse(scripts[i].textContent ?? "")),
);

// Keys go to the player that has the focus, or else to the first.
document.addEventListener("keydown", (event) => {
  if (event.altKey || event.ctrlKey || event.metaKey) return;
  const focused = players.findIndex((player) => player.contains(document.activeElement));
  keyHandlers[Math.max(focused, 0)]?.(event);
});
