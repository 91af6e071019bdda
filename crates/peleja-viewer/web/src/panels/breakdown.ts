/** How a number came about: the steps up to it, and for a hit or a heal, where it then went. */

import { classes, element, type Child } from "../dom";
import { isShare, type Entry, type Line } from "../recording/battle";
import { Kind, Role } from "../recording/format";
import { number, say } from "../words";

function row(name: string, words: string, result: string | number): HTMLElement {
  const figure = typeof result === "number" ? number(result) : result;
  return element("tr", { class: name }, element("td", {}, words), element("td", {}, figure));
}

export function ofStat(lines: Line[]): HTMLElement {
  return element("table", { class: "breakdown" }, ...lines.map(({ words, result }) => row("", words, result)));
}

/** The table ends in the number that the log tells. */
export function ofAmount({ kind, amount }: Entry, lines: Line[]): Child[] {
  const isHeal = kind === Kind.Heal;
  const step = ({ words, result, role }: Line) =>
    role === Role.Roll ? row("roll", say("rolled", { dice: words }), result) : row(classes(role === Role.Stat && "derived"), words, result);
  const share = ({ words, result, role }: Line) => {
    if (role === Role.Absorbed) return row("", say("absorbedBy", { shield: words || say("shield") }), result);
    if (role === Role.Excess) return row("", say(isHeal ? "overheal" : "overkill"), result);
    return row("", say(isHeal ? "restored" : "lost", { resource: words }), result);
  };
  const [steps, shares] = [lines.filter(({ role }) => !isShare(role)), lines.filter(({ role }) => isShare(role))];
  return [
    element("table", { class: "breakdown" }, ...steps.map(step), row("sum", say("total"), amount)),
    shares.length > 0 && element("h3", {}, say("whereItWent")),
    shares.length > 0 && element("table", { class: "shares" }, ...shares.map(share)),
  ];
}
