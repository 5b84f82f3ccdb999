// One source file: its text, its language, and the lines that a report points at.
import { defaultKeymap, history, historyKeymap } from "@codemirror/commands";
import {
  bracketMatching,
  indentOnInput,
  indentUnit,
  syntaxHighlighting,
} from "@codemirror/language";
import {
  Compartment,
  EditorState,
  type Extension,
  StateEffect,
  StateField,
} from "@codemirror/state";
import {
  Decoration,
  type DecorationSet,
  EditorView,
  keymap,
  lineNumbers,
  placeholder,
} from "@codemirror/view";
import { classHighlighter } from "@lezer/highlight";

import { byId, warn } from "./dom";
import { languageOfFile, languageOfText, LANGUAGES } from "./languages";
import type { Fix, Language, SourceFile } from "./protocol";
import { say } from "./words";

export type Role = "solution" | "reference" | "generator";
export type Draft = Pick<SourceFile, "language" | "source">;

const MOST_BYTES = 2 ** 20;

const marking = StateEffect.define<DecorationSet>();
const marks = StateField.define<DecorationSet>({
  create: () => Decoration.none,
  update: (old, change) =>
    change.effects.find((each) => each.is(marking))?.value ?? old.map(change.changes),
  provide: (field) => EditorView.decorations.from(field),
});

export class Editor {
  onChange = () => {};
  /** Called before a file takes the place of the text. */
  onReplace = () => {};
  private readonly view: EditorView;
  private readonly menu: HTMLSelectElement;
  private readonly varying = new Compartment();

  constructor(private readonly role: Role) {
    const holder = byId(role);
    holder.append(byId<HTMLTemplateElement>("editor").content.cloneNode(true));
    holder.querySelector("b")!.dataset.say = role;
    this.menu = holder.querySelector("select")!;
    this.view = new EditorView({ parent: holder.querySelector(".editor")! });
    this.menu.addEventListener("change", () => {
      this.refresh();
      this.onChange();
    });
    document.addEventListener("tongue", () => this.refresh());

    const picker = holder.querySelector("input")!;
    holder.querySelector("button")!.addEventListener("click", () => picker.click());
    picker.addEventListener("change", () =>
      this.open(picker.files![0]).then(() => (picker.value = "")),
    );
  }

  get draft(): Draft {
    return { language: this.menu.value as Language, source: this.view.state.doc.toString() };
  }

  set draft({ language, source }: Draft) {
    this.menu.value = language;
    const extensions = [
      lineNumbers(),
      history(),
      indentOnInput(),
      bracketMatching(),
      indentUnit.of("    "),
      syntaxHighlighting(classHighlighter),
      // Tab is left to move the focus, and Ctrl + Enter to start a check.
      keymap.of([{ key: "Mod-Enter", run: () => true }, ...defaultKeymap, ...historyKeymap]),
      marks,
      this.varying.of(this.varyingParts()),
      EditorView.updateListener.of(({ docChanged, transactions, state, changes }) => {
        const isPaste = transactions.some((each) => each.isUserEvent("input.paste"));
        let pasted = 0;
        changes.iterChangedRanges((_, __, from, to) => (pasted += to - from));
        if (isPaste && pasted > state.doc.length / 2) this.chooseLanguage();
        if (docChanged) this.onChange();
      }),
    ];
    this.view.setState(EditorState.create({ doc: source, extensions }));
  }

  get file(): SourceFile {
    return { ...this.draft, name: `${this.role}.${LANGUAGES[this.draft.language].extensions[0]}` };
  }

  async open(file: File): Promise<void> {
    const language = languageOfFile(file.name);
    if (!language || file.size > MOST_BYTES) return warn(say("notSource", file.name));
    const source = await file.text();
    warn("");
    this.onReplace();
    this.draft = { language, source };
    this.onChange();
  }

  focus(): void {
    this.view.focus();
  }

  mark(numbers: number[]): void {
    const { doc } = this.view.state;
    const starts = numbers
      .filter((number) => number >= 1 && number <= doc.lines)
      .map((number) => doc.line(number).from);
    const faulty = Decoration.line({ class: "faulty" });
    this.view.dispatch({
      effects: marking.of(
        Decoration.set(
          starts.map((start) => faulty.range(start)),
          true,
        ),
      ),
    });
    if (starts.length > 0)
      this.view.scrollDOM.scrollTop =
        this.view.lineBlockAt(starts[0]).top - this.view.scrollDOM.clientHeight / 2;
  }

  /** Unless that line has changed since. */
  apply({ line, before, after }: Fix): boolean {
    const { doc } = this.view.state;
    if (line > doc.lines || doc.line(line).text !== before) return false;
    this.view.dispatch({
      changes: { from: doc.line(line).from, to: doc.line(line).to, insert: after },
    });
    return true;
  }

  private chooseLanguage(): void {
    const guess = languageOfText(this.draft.source) ?? this.menu.value;
    // What looks like C is often C++.
    if (guess !== "c" || this.menu.value !== "cpp") this.menu.value = guess;
    queueMicrotask(() => this.refresh());
  }

  private varyingParts(): Extension {
    return [
      LANGUAGES[this.menu.value as Language].syntax(),
      placeholder(say(`${this.role}Hint`)),
      EditorView.contentAttributes.of({ "aria-label": say(this.role) }),
    ];
  }

  private refresh(): void {
    this.view.dispatch({ effects: this.varying.reconfigure(this.varyingParts()) });
  }
}
