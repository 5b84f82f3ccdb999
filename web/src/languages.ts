import { cpp } from "@codemirror/lang-cpp";
import { java } from "@codemirror/lang-java";
import { javascript } from "@codemirror/lang-javascript";
import { python } from "@codemirror/lang-python";
import type { Extension } from "@codemirror/state";

import type { Language } from "./protocol";

interface Traits {
  title: string;
  extensions: string[];
  syntax: () => Extension;
  /** A line that hardly stands in another language. The first language to have one is taken. */
  sign: RegExp;
}

export const LANGUAGES: Record<Language, Traits> = {
  cpp: {
    title: "C++",
    extensions: ["cpp", "cc", "cxx"],
    syntax: cpp,
    sign: /^\s*(using namespace|#include\s*<(\w+|bits.*)>|template\s*<)|\b(int|bool|char)\s*&\s*\w/m,
  },
  c: { title: "C", extensions: ["c"], syntax: cpp, sign: /^\s*#include/m },
  java: { title: "Java", extensions: ["java"], syntax: java, sign: /^\s*(import java\.|public )/m },
  javascript: {
    title: "JavaScript",
    extensions: ["js", "cjs"],
    syntax: javascript,
    sign: /^\s*(function|const|let|var) [\w[{]/m,
  },
  python: {
    title: "Python",
    extensions: ["py"],
    syntax: python,
    sign: /^\s*(def |import |print\(|for .*:\s*$)/m,
  },
};

const find = (fits: (traits: Traits) => boolean) =>
  (Object.keys(LANGUAGES) as Language[]).find((language) => fits(LANGUAGES[language]));

export const languageOfFile = (name: string): Language | undefined =>
  find(({ extensions }) => extensions.includes(name.split(".").pop()!.toLowerCase()));

/** Only a first choice for the menu, which the user sees and can change. */
export const languageOfText = (text: string): Language | undefined =>
  find(({ sign }) => sign.test(text));
