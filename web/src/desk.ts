// The problem and the files at hand. Each problem keeps its own draft.
import bakeryReference from "text:../../examples/bakery/correct.py";
import bakeryGenerator from "text:../../examples/bakery/generator.py";
import wrongBakery from "text:../../examples/wrong_bakery.py";
import wrongLock from "text:../../examples/wrong_lock.js";

import { byId, listProblems } from "./dom";
import { type Draft, Editor, type Role } from "./editor";
import type { CheckCall, Problem } from "./protocol";
import { recall, remember } from "./storage";
import { say } from "./words";

type Drafts = Partial<Record<Role, Draft>> & { isFunction?: boolean };

const OWN = "own";
const MOST_ASIDE = 20;
const inPython = (source: string): Draft => ({ language: "python", source });
const SAMPLES: Record<string, Drafts> = {
  lock: {
    solution: { language: "javascript", source: wrongLock.slice(wrongLock.indexOf("function")) },
  },
  [OWN]: {
    solution: inPython(wrongBakery),
    reference: inPython(bakeryReference),
    generator: inPython(bakeryGenerator),
  },
};

export class Desk {
  onSwitch = () => {};
  readonly editors = {
    solution: new Editor("solution"),
    reference: new Editor("reference"),
    generator: new Editor("generator"),
  };
  private readonly menu = byId<HTMLSelectElement>("problem");
  private readonly isFunction = byId<HTMLInputElement>("is-function");

  constructor(problems: Problem[]) {
    listProblems(this.menu, problems, () => [new Option(say("ownProblem"), OWN)]);
    for (const editor of Object.values(this.editors)) {
      editor.onChange = () => this.save();
      editor.onReplace = () => this.setAside();
    }
    this.isFunction.addEventListener("change", () => this.save());
    // Code that was pasted first follows to a problem that has none.
    this.menu.addEventListener("change", () =>
      this.open(this.menu.value, { solution: this.editors.solution.draft }),
    );
    byId("restore").addEventListener("click", () => this.restore());
    this.takeDrops();
    this.open(recall("problem") ?? problems[0].id);
  }

  get roles(): Role[] {
    return this.menu.value === OWN ? ["solution", "reference", "generator"] : ["solution"];
  }

  call(): CheckCall {
    const files = Object.fromEntries(this.roles.map((role) => [role, this.editors[role].file]));
    return {
      solution: this.editors.solution.file,
      ...files,
      problem: this.menu.value,
      isFunction: this.isFunction.checked,
      wantsFix: false,
    };
  }

  loadSample(): void {
    if (this.menu.value !== OWN) this.open("lock");
    this.setAside();
    this.show(SAMPLES[this.menu.value]);
    this.save();
  }

  private get drafts(): Drafts {
    return {
      ...Object.fromEntries(this.roles.map((role) => [role, this.editors[role].draft])),
      isFunction: this.isFunction.checked,
    };
  }

  private open(problem: string, otherwise: Drafts = {}): void {
    this.menu.value = problem;
    const kept = recall<Drafts>(`draft:${problem}`);
    this.show(this.hasCode(kept) ? kept! : otherwise);
    byId("own").hidden = problem !== OWN;
    byId("restore").hidden = this.aside.length === 0;
    this.onSwitch();
    if (this.hasCode(this.drafts)) this.save();
  }

  private hasCode(drafts?: Drafts, besides?: Drafts): boolean {
    return this.roles.some(
      (role) => drafts?.[role]?.source.trim() && drafts[role].source !== besides?.[role]?.source,
    );
  }

  private show(drafts: Drafts): void {
    for (const role of this.roles) this.editors[role].draft = drafts[role] ?? inPython("");
    this.isFunction.checked = drafts.isFunction ?? false;
  }

  private save(): void {
    remember("problem", this.menu.value);
    remember(`draft:${this.menu.value}`, this.drafts);
  }

  /** Oldest first. */
  private get aside(): Drafts[] {
    return recall(`aside:${this.menu.value}`) ?? [];
  }

  private set aside(all: Drafts[]) {
    remember(`aside:${this.menu.value}`, all.slice(-MOST_ASIDE));
    byId("restore").hidden = all.length === 0;
  }

  private get worthKeeping(): Drafts[] {
    return this.hasCode(this.drafts, SAMPLES[this.menu.value]) ? [this.drafts] : [];
  }

  /** Neither a sample nor a file may cost the user what they had written. */
  private setAside(): void {
    this.aside = [...this.aside, ...this.worthKeeping];
  }

  /** Pressed again and again, it goes round them all. */
  private restore(): void {
    const others = this.aside;
    const latest = others.pop()!;
    this.aside = [...this.worthKeeping, ...others];
    this.show(latest);
    this.save();
    this.onSwitch();
    this.editors.solution.focus();
  }

  /** A file that misses the editors is the solution too; the browser would leave the page for it. */
  private takeDrops(): void {
    addEventListener(
      "dragover",
      (event) => event.dataTransfer?.types.includes("Files") && event.preventDefault(),
    );
    const take = (event: DragEvent) => {
      const file = event.dataTransfer?.files[0];
      if (!file) return;
      event.preventDefault();
      event.stopPropagation();
      const role = this.roles.find((each) => byId(each).contains(event.target as Node));
      location.hash = "check";
      void this.editors[role ?? "solution"].open(file);
    };
    addEventListener("drop", take, { capture: true });
  }
}
