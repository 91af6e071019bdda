/** What the searching player weighed at a decision. */

import { classes, element, percent, type Child } from "../dom";
import type { Option } from "../recording/battle";
import { number, say } from "../words";

export function considered(options: Option[]): Child[] {
  const headings = (["option", "winChance", "playouts"] as const).map((name) => element("th", { scope: "col" }, say(name)));
  const table = element("table", { class: "considered" }, element("tr", {}, ...headings), ...options.map((option, place) => row(option, place === 0)));
  return [table, element("p", { class: "more note" }, say("aboutPlayouts"))];
}

function row({ words, chanceWords, chance, playouts }: Option, isChosen: boolean): HTMLElement {
  const bar = element("span", { class: "bar thin" }, element("i", { class: "filled", style: `width:${percent(chance, 1)}` }));
  return element(
    "tr",
    { class: classes(isChosen && "chosen") },
    element("td", {}, element("span", { class: "advice" }, words), isChosen && element("small", {}, say("chosen"))),
    element("td", {}, chanceWords || say("untried"), chanceWords !== "" && bar),
    element("td", {}, number(playouts)),
  );
}
