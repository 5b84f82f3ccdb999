// What survives a reload. Other sites may share this origin, so keys have our name.
import { warn } from "./dom";
import { say } from "./words";

export function recall<Value>(key: string): Value | undefined {
  try {
    return JSON.parse(localStorage.getItem(`puzzlelab:${key}`) ?? "null") ?? undefined;
  } catch {
    return undefined; // The browser keeps nothing for this site.
  }
}

export function remember(key: string, value: unknown): void {
  try {
    localStorage.setItem(`puzzlelab:${key}`, JSON.stringify(value));
  } catch {
    warn(say("notSaved"));
  }
}
