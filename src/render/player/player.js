// <puzzle-player> steps through a picture. It starts at `data-step`, and keeps that up to date.
/* global readPicture, Stage */
"use strict";

/**
 * @param {HTMLElement} player
 * @returns {(event: KeyboardEvent) => boolean} Takes a key, if it is one of its own.
 */
function startPlayer(player) {
  const part = (/** @type {string} */ selector) =>
    /** @type {HTMLInputElement} */ (player.querySelector(selector));
  const picture = readPicture(player);
  const stage = new Stage(part("figure"), picture);
  const slider = part("[type=range]");
  const last = picture.steps.length - 1;
  let timer = 0;

  const show = (/** @type {number} */ wanted) => {
    const step = Math.max(0, Math.min(Math.floor(wanted) || 0, last));
    stage.show(step);
    slider.value = player.dataset.step = String(step);
    part("output").textContent = `${step + 1} / ${last + 1}`;
    part("figcaption").textContent = picture.steps[step][0];
    part("svg").setAttribute("aria-label", picture.steps[step][0]);
    player.dispatchEvent(new Event("step", { bubbles: true }));
  };
  const advance = () => {
    show(stage.step + 1);
    if (stage.step === last || !player.isConnected) toggle();
  };
  const toggle = () => {
    const button = part(".play");
    [button.textContent, button.dataset.other] = [
      button.dataset.other ?? "",
      button.textContent ?? "",
    ];
    if (!timer && stage.step === last) show(0);
    clearInterval(timer);
    timer = timer ? 0 : window.setInterval(advance, Math.max(100, Math.min(1200, 30000 / last)));
  };
  const seek = (/** @type {number} */ wanted) => {
    if (timer) toggle();
    show(wanted);
  };
  /** @type {(selector: string, stepOf: (index: number) => number | undefined) => void} */
  const jumpBy = (selector, stepOf) =>
    part(selector)?.addEventListener("input", () => {
      const step = stepOf(part(selector).valueAsNumber - 1);
      if (step !== undefined && step >= 0) seek(step);
    });

  slider.max = String(last);
  slider.addEventListener("input", () => seek(slider.valueAsNumber));
  part(".back").addEventListener("click", () => seek(stage.step - 1));
  part(".next").addEventListener("click", () => seek(stage.step + 1));
  part(".play").addEventListener("click", toggle);
  jumpBy(".to-step", (index) => index);
  jumpBy(".to-landmark", (index) => picture.landmarks[index]);
  show(Number(player.dataset.step));

  return (event) => {
    if (stage.takeKey(event)) return true;
    const wanted = { ArrowLeft: stage.step - 1, ArrowRight: stage.step + 1, Home: 0, End: last }[
      event.key
    ];
    if (wanted !== undefined) seek(wanted);
    else if (event.key === " ") toggle();
    return wanted !== undefined || event.key === " ";
  };
}

class PuzzlePlayer extends HTMLElement {
  connectedCallback() {
    this.takeKey = startPlayer(this);
  }

  /** How much of its picture is in the window, from 0 to 1. */
  get shareInView() {
    const { top, bottom, height } = /** @type {Element} */ (
      this.querySelector("svg")
    ).getBoundingClientRect();
    return height && Math.max(0, Math.min(bottom, window.innerHeight) - Math.max(top, 0)) / height;
  }
}
customElements.define("puzzle-player", PuzzlePlayer);

// Keys go to the player that has the focus while it is in view, or else to the one most in view.
document.addEventListener("keydown", (event) => {
  const target = /** @type {Element} */ (event.target);
  const isOurs = target.closest("puzzle-player")
    ? !target.matches("[type=number]")
    : target.matches("body, a, [tabindex='-1']:not(svg *)");
  if (event.altKey || event.ctrlKey || event.metaKey || !isOurs) return;
  const claim = (/** @type {PuzzlePlayer} */ player) =>
    player.shareInView * (player.contains(target) ? 100 : 1);
  const players = /** @type {PuzzlePlayer[]} */ ([...document.querySelectorAll("puzzle-player")]);
  const [chosen] = players.filter(claim).sort((one, other) => claim(other) - claim(one));
  if (chosen?.takeKey?.(event)) event.preventDefault();
});

// Firefox presses a button when Space comes up, whatever was done when it went down.
document.addEventListener("keyup", (event) => {
  if (event.key === " " && /** @type {Element} */ (event.target).matches("puzzle-player button"))
    event.preventDefault();
});
