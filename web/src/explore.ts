// The Explore view: an input, its answer and its pictures. The address always links to what is shown.
import { byId, copyOnClick, listProblems } from "./dom";
import type { Engine } from "./engine";
import { pngOf, save } from "./figures";
import type { Explored, Problem, Subject } from "./protocol";
import { recall, remember } from "./storage";
import { tongue } from "./words";

interface Sketch extends HTMLElement {
  succeed(old: Element): void;
}

const LAST_STEP = Number.MAX_SAFE_INTEGER;
const LONGEST_LINKED = 500_000;

export const linkTo = (problem: string, input: string, step: number): string =>
  `#explore?${new URLSearchParams({ problem, input, step: String(step + 1) })}`;

/** The engine has escaped all that came from the user. */
function elementOf(html: string): HTMLElement {
  const template = Object.assign(document.createElement("template"), { innerHTML: html });
  return document.importNode(template.content.firstElementChild as HTMLElement, true);
}

export class ExploreView {
  private readonly menu = byId<HTMLSelectElement>("explored");
  private readonly input = byId<HTMLTextAreaElement>("input");
  private step = LAST_STEP;
  private work: Promise<void> = Promise.resolve();
  private linkTimer = 0;
  private shown?: Subject;

  constructor(
    private readonly engine: Engine,
    private readonly problems: Problem[],
  ) {
    listProblems(this.menu, problems);
    this.menu.addEventListener("change", () => this.change(this.draftOf(this.menu.value)));
    this.input.addEventListener("input", () => this.change(this.input.value));
    byId("sketch").addEventListener("edit", (event) =>
      this.edit((event as CustomEvent<number>).detail),
    );
    byId("player").addEventListener("step", ({ target }) => {
      this.step = Number((target as HTMLElement).dataset.step);
      // Browsers refuse to change the address many times a second.
      clearTimeout(this.linkTimer);
      this.linkTimer = window.setTimeout(
        () => byId("explore-view").hidden || history.replaceState(null, "", this.link()),
        300,
      );
    });
    copyOnClick(byId("copy-link"), () => new URL(this.link(), location.href).href);
    const figure = async () =>
      new Blob([await engine.call("figure", this.shown!)], { type: "image/svg+xml" });
    byId("save-svg").addEventListener("click", async () =>
      save(await figure(), `${this.menu.value}.svg`),
    );
    byId("save-png").addEventListener("click", async () =>
      save(await pngOf(await figure()), `${this.menu.value}.png`),
    );
    document.addEventListener("tongue", () => this.shown && this.queue(() => this.refresh()));
  }

  /** Without a link's parameters, it shows what it last did. */
  open(link: URLSearchParams): void {
    const problem = this.problems.find(({ id }) => id === link.get("problem"));
    if (!problem && this.shown) return;
    this.menu.value = problem?.id ?? this.menu.value;
    this.input.value = (problem && link.get("input")) ?? this.draftOf(this.menu.value);
    this.step = link.has("step") ? Number(link.get("step")) - 1 : 0;
    this.shown = undefined;
    this.queue(() => this.refresh());
  }

  private get subject(): Subject {
    return { problem: this.menu.value, input: this.input.value, language: tongue() };
  }

  private link(): string {
    return this.shown && this.shown.input.length <= LONGEST_LINKED
      ? linkTo(this.shown.problem, this.shown.input, this.step)
      : "#explore";
  }

  private draftOf(problem: string): string {
    return (
      recall<string>(`input:${problem}`) || this.problems.find(({ id }) => id === problem)!.example
    );
  }

  private queue(task: () => Promise<void>): void {
    this.work = this.work.then(task).catch(reportError);
  }

  private change(input: string): void {
    if (this.input.value !== input) this.input.value = input;
    if (input.length <= LONGEST_LINKED) remember(`input:${this.menu.value}`, input);
    this.step = LAST_STEP;
    this.queue(() => this.refresh());
  }

  /** In the queue, so that each of several quick presses builds on the one before. */
  private edit(handle: number): void {
    this.queue(async () => {
      this.change(await this.engine.call("edit", { ...this.shown!, handle }));
      await this.refresh();
    });
  }

  private async refresh(): Promise<void> {
    const { subject } = this;
    if (JSON.stringify(subject) === JSON.stringify(this.shown)) return;
    const explored = await this.engine.call("explore", subject);
    this.render(explored, subject.problem === this.shown?.problem);
    this.shown = subject;
  }

  private render(
    { error, answer, remarks, player, sketch }: Explored,
    isSameProblem: boolean,
  ): void {
    Object.assign(byId("input-error"), { textContent: error, hidden: !error });
    this.input.ariaInvalid = String(Boolean(error));
    // While the text is half typed, the last pictures stay, but out of reach.
    for (const part of [byId("sketch"), byId("explanation")])
      part.classList.toggle("stale", (part.inert = Boolean(error)));
    byId("answer").textContent = answer ?? "";
    byId("remarks").textContent = remarks.join(" ");
    if (error && isSameProblem) return;

    for (const id of ["copy-link", "save-svg", "save-png"]) byId(id).hidden = !player;
    const players = player ? [elementOf(player)] : [];
    for (const each of players) each.dataset.step = String(this.step);
    byId("player").replaceChildren(...players);
    const old = byId("sketch").firstElementChild;
    if (sketch && old && isSameProblem) (elementOf(sketch) as Sketch).succeed(old);
    else byId("sketch").replaceChildren(...(sketch ? [elementOf(sketch)] : []));
  }
}
