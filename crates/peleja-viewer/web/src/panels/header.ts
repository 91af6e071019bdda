/** The title bar, the notices under it, and the verdict at the end. */

import { classes, element, icon, update } from "../dom";
import type { Scene } from "../parts";
import { Life, type Header } from "../recording/format";
import { moment, say, stopwatch } from "../words";

const MOST_FAILURES = 3;

export function header({ battle, looks, player }: Scene): HTMLElement {
  const { title, realtime, seed, teams } = battle.header;
  const tallies = element("div", { class: "tallies" });
  player.watch(() => {
    const tally = (name: string, team: number) => {
      const { frame } = player;
      const units = battle.units.filter((unit) => unit.team(frame) === team && !unit.commands && unit.life(frame) !== Life.Absent);
      const [alive, total] = [units.filter((unit) => unit.life(frame) === Life.Alive && !unit.isDowned(frame)).length, units.length];
      const attributes = { class: "tally", style: `--tint:${looks.team(team)}`, title: say("standing", { team: name, alive, total }) };
      return element("div", attributes, element("span", {}, name), element("b", {}, `${alive}/${total}`));
    };
    update(tallies, ...teams.map(tally));
  });
  return element(
    "header",
    {},
    element("span", { class: "brand" }, icon("brand"), "Peleja"),
    element("h1", {}, title),
    element("span", { class: "tag" }, say(realtime ? "realtime" : "turns")),
    element("span", { class: "tag" }, say("seed", { seed })),
    tallies,
    element("button", { class: "control help", title: say("shortcuts"), "aria-label": say("shortcuts"), "data-help": 0 }, "?"),
  );
}

function outcomeOf({ outcome, winner, allies, teams, failures }: Header): string {
  if (outcome === null) return say(failures.length > 0 ? "failed" : "unfinished");
  return say(outcome, { team: [winner ?? 0, ...(allies[winner ?? 0] ?? [])].map((team) => teams[team]).join(" + ") });
}

export function notices({ battle }: Scene): HTMLElement {
  const { header } = battle;
  const notice = (text: string, name = "") => element("p", { class: classes("notice", name), role: "status" }, text);
  const whole = header.realtime ? stopwatch(header.time) : say("round", { round: header.round });
  const unlisted = header.failures.length - MOST_FAILURES;
  return element(
    "div",
    { class: "notices" },
    header.stopped && notice(`${say("stopped", { shown: moment(battle, battle.lastFrame), whole })} ${header.outcome ? outcomeOf(header) : ""}`),
    header.omits_units && notice(say("omitsUnits", { count: battle.units.length })),
    ...header.failures
      .slice(-MOST_FAILURES)
      .map(({ frame, message }) => notice(say("failedAfter", { moment: moment(battle, frame), message }), "failure")),
    unlisted > 0 && notice(say("more", { count: unlisted }), "failure"),
  );
}

export function verdict({ battle, looks, player }: Scene): HTMLElement {
  const { stopped, winner } = battle.header;
  const style = !stopped && winner !== null && `--tint:${looks.team(winner)}`;
  const banner = element("p", { class: "verdict", style }, stopped ? say("unfinished") : outcomeOf(battle.header));
  player.watch(() => (banner.hidden = !player.isAtEnd));
  return banner;
}
