// The frame around the two views: language, theme and address.
import { CheckView } from "./check";
import { byId, warn } from "./dom";
import { Engine } from "./engine";
import { ExploreView } from "./explore";
import { recall, remember } from "./storage";
import { say, speak, tongue } from "./words";

const { style } = document.documentElement;
style.colorScheme = recall("theme") ?? "";
byId("theme").addEventListener("click", () => {
  const isDark = style.colorScheme
    ? style.colorScheme === "dark"
    : matchMedia("(prefers-color-scheme: dark)").matches;
  remember("theme", (style.colorScheme = isDark ? "light" : "dark"));
});

speak(recall("tongue") ?? (navigator.language.startsWith("ko") ? "ko" : "en"));
byId("tongue").addEventListener("click", () => {
  speak(tongue() === "ko" ? "en" : "ko");
  remember("tongue", tongue());
});

addEventListener("error", ({ message }) => warn(say("failed", message)));
addEventListener("unhandledrejection", ({ reason }) => warn(say("failed", String(reason))));

// Check starts an engine of its own, so that a long search does not hold up Explore.
const engine = new Engine();
const { problems, markers } = await engine.call("list", {});
byId("markers").innerHTML = markers;
new CheckView(problems);
const explore = new ExploreView(engine, problems);
speak(tongue());

function route(): void {
  const [place, link] = location.hash.split("?");
  const chosen = place === "#explore" ? "explore" : "check";
  for (const view of ["check", "explore"]) {
    byId(`${view}-view`).hidden = view !== chosen;
    byId(`to-${view}`).ariaCurrent = view === chosen ? "page" : null;
  }
  if (chosen === "explore") explore.open(new URLSearchParams(link));
}
addEventListener("hashchange", route);
route();
