/** The scrubber, with the health chart and the status lanes on the same axis under it. */

import { roundStep } from "../arena/ground";
import { element, percent, update, vector } from "../dom";
import type { Scene } from "../parts";
import type { Unit } from "../recording/unit";
import { moment, number, say } from "../words";
import { CHART_BOX, healthCurve, healthOf } from "./chart";
import { deathMarks } from "./deaths";
import { statusLanes } from "./lanes";
import { transport } from "./transport";

const MOST_LABELS = 12;

export function timeline(scene: Scene): HTMLElement {
  const { battle, looks, player } = scene;
  const teams = battle.header.teams.map((name, team) => ({
    name,
    color: looks.team(team),
    unitsIn: (frame: number) => battle.units.filter((unit) => unit.team(frame) === team && !unit.commands),
  }));
  const scrubber = element("input", { type: "range", min: 0, max: 1, step: "any", "aria-label": say("position") });
  const own = vector("g", {});
  const curves = teams.map(({ unitsIn, color }) => healthCurve(battle, unitsIn, color, "team"));
  const chart = vector("svg", { viewBox: CHART_BOX, preserveAspectRatio: "none", role: "img", "aria-label": say("health") }, ...curves, own);
  const [legend, lanes, playhead] = [element("div", { class: "legend" }), element("div", { class: "lanes" }), element("i")];
  const laneTitle = element("h2");
  const key = [element("i", { class: "stretch" }), say("active"), element("i", { class: "stretch suppressed" }), say("suppressed")];
  const ruler = element("div", { class: "plot" }, ...axisLabels(scene), scrubber);
  const tracks = element(
    "div",
    { class: "tracks" },
    element("div", { class: "ruler" }, element("h2", {}, say("health")), ruler),
    element("div", { class: "chart" }, legend, element("div", { class: "plot" }, chart)),
    deathMarks(scene),
    element("div", { class: "key" }, laneTitle, ...key),
    lanes,
    element("div", { class: "playhead" }, playhead),
  );

  scrubber.addEventListener("input", () => player.scrub(scrubber.valueAsNumber * battle.length));
  const scrubTo = (event: PointerEvent) => {
    const isOnPlot = event.target !== scrubber && event.target instanceof Element && event.target.closest(".plot");
    if (event.buttons !== 1 || !isOnPlot) return;
    const { left, width } = chart.getBoundingClientRect();
    player.scrub(((event.clientX - left) / width) * battle.length);
  };
  tracks.addEventListener("pointerdown", scrubTo);
  tracks.addEventListener("pointermove", scrubTo);

  let drawn: Unit | undefined;
  player.watch(() => {
    const { selected, frame, clock } = player;
    if (selected && selected !== drawn) {
      own.replaceChildren(healthCurve(battle, () => [selected], "#ffffff", "own"));
      laneTitle.textContent = `${say("statuses")} · ${selected.label}`;
      lanes.replaceChildren(...statusLanes(scene, (drawn = selected)));
    }
    const series = selected ? [...teams, { name: selected.label, color: "#ffffff", unitsIn: () => [selected] }] : teams;
    const rows = series.map(({ name, color, unitsIn }) =>
      element("div", { style: `--tint:${color}` }, element("span", {}, name), element("b", {}, number(healthOf(unitsIn(frame), frame)))),
    );
    update(legend, ...rows);
    scrubber.valueAsNumber = battle.length > 0 ? clock / battle.length : 0;
    scrubber.ariaValueText = moment(battle, frame);
    for (const part of [ruler, playhead]) part.style.setProperty("--played", percent(clock, battle.length));
  });
  return element("section", { class: "timeline panel", "aria-label": say("timeline") }, transport(scene), tracks);
}

function axisLabels({ battle }: Scene): HTMLElement[] {
  const label = (clock: number, text: string) => element("span", { class: "tick", style: `left:${percent(clock, battle.length)}` }, text);
  const labels: HTMLElement[] = [];
  if (battle.header.realtime) {
    const step = roundStep(Math.max(battle.length, 0.1) / MOST_LABELS);
    for (let clock = 0; clock < battle.length * 0.95; clock += step) {
      labels.push(label(clock, say("seconds", { count: battle.time(0) + clock })));
    }
  } else {
    const step = Math.ceil((battle.round(battle.lastFrame) - battle.round(0) + 1) / MOST_LABELS);
    for (let round = battle.round(0); round <= battle.round(battle.lastFrame); round += step) {
      labels.push(label(battle.clock(battle.recording.frames.find("round", round - 1) + 1), say("roundShort", { round })));
    }
  }
  return labels;
}
