/** Each team's win rate, with its interval, as the battles are counted. */

import { element, percent, update } from "./dom";
import { ENDLESS_STEPS, RUNS, type Tally } from "./messages";
import { say, share } from "./words";

/** The viewer's colours, in its order. */
const TEAMS = ["#5aa9ff", "#ff7a66", "#f2c94c", "#b48cff", "#4fd6b0", "#ff8fc7", "#a3d65c", "#c9a27e"];
const Z_95 = 1.959963984540054;

/** Wilson's, as `peleja sim` gives it. */
function interval(wins: number, runs: number): [low: number, high: number] {
  const square = Z_95 * Z_95;
  const middle = (wins + square / 2) / (runs + square);
  const reach = (Z_95 * Math.sqrt(wins * (1 - wins / runs) + square / 4)) / (runs + square);
  return [wins === 0 ? 0 : middle - reach, wins === runs ? 1 : middle + reach];
}

function teamRow(team: string, place: number, { wins, runs }: Tally, before?: Tally): HTMLElement {
  const won = wins.get(team) ?? 0;
  const wonBefore = before?.wins.get(team);
  const [low, high] = interval(won, runs);
  const filled = element("i", { class: "filled", style: `width: ${percent(won, runs)}` });
  const reach = element("i", { class: "reach", style: `left: ${percent(low, 1)}; width: ${percent(high - low, 1)}` });
  return element(
    "div",
    { class: "team", style: `--tint: ${TEAMS[place % TEAMS.length]}` },
    element("span", { class: "name", title: team }, team),
    element("span", { class: "bar" }, filled, reach),
    element("b", { class: "rate" }, share(won / runs)),
    element("span", { class: "interval" }, say("interval", { low: share(low), high: share(high) })),
    element("span", { class: "was" }, wonBefore !== undefined && say("was", { rate: share(wonBefore / RUNS) })),
  );
}

export class Odds {
  readonly #progress = element("span", { class: "progress" });
  readonly #others = element("span", { class: "others" });
  readonly #body = element("div", { class: "teams" });
  readonly root = element(
    "section",
    { class: "odds panel" },
    element("div", { class: "heading" }, element("h2", {}, say("odds")), this.#others, this.#progress),
    this.#body,
  );
  /** Whether the content as it is now has been counted in full. */
  isCounted = false;
  #finished: Tally | undefined;
  #before: Tally | undefined;

  /** From now on, rates are shown beside the last that were counted in full. */
  noteEdit(): void {
    this.#before = this.#finished;
    this.isCounted = false;
  }

  /** Dims the rates of older content until there are new ones. */
  showWaiting(hasFaults: boolean): void {
    if (this.isCounted && !hasFaults) return;
    this.root.classList.add("outdated");
    update(this.#progress, hasFaults ? this.#body.hasChildNodes() && say("outdated") : say("counting", { runs: 0, total: RUNS }));
  }

  showEndless(): void {
    this.root.classList.remove("outdated");
    update(this.#progress);
    update(this.#others);
    update(this.#body, element("p", {}, say("endless", { steps: ENDLESS_STEPS })));
  }

  show(tally: Tally): void {
    const { runs, wins, failures, firstFailure } = tally;
    if (runs === RUNS) {
      this.#finished = tally;
      this.isCounted = true;
    }
    this.root.classList.remove("outdated");
    update(this.#progress, say(runs === RUNS ? "counted" : "counting", { runs, total: RUNS }));
    const others = (["draws", "timeouts"] as const).filter((kind) => tally[kind] > 0);
    update(this.#others, others.map((kind) => say(kind, { rate: share(tally[kind] / runs) })).join(" · "));
    const failure =
      firstFailure && say("failures", { rate: share(failures / runs), seed: String(firstFailure.seed), message: firstFailure.message });
    const rows = [...wins.keys()].map((team, place) => teamRow(team, place, tally, this.#before));
    update(this.#body, ...rows, failure && element("p", { class: "bad" }, failure));
  }
}
