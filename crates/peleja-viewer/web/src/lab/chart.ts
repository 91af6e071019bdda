// What the templates of the lab's pages (crates/peleja-cli/src/lab/page) say about a chart, and what charts share.
import * as Plot from "@observablehq/plot";
import { language, words } from "./words";

export interface Chart {
  kind: "intervals" | "bars" | "histogram" | "curve" | "heat" | "deaths";
  /** A rate is drawn from 0% to 100%, and a share over what it spans. Points and changes are differences. */
  unit: "rate" | "share" | "amount" | "points" | "change";
  across?: string;
  down?: string;
  /** The win rate that was asked for. */
  target?: number;
  /** A histogram's mean. */
  mark?: number;
  /** Whether a histogram counts whole things, such as rounds. */
  whole?: boolean;
  /** The ends of a histogram's axes, where two must match. */
  span?: [number, number];
  tallest?: number;
  rows?: string[];
  columns?: string[];
  /** Whose deaths are drawn. */
  team?: string;
}

export interface Point {
  label: string;
  value: number;
  /** The value as it is written. */
  text?: string;
  /** The ends of its interval, or of a histogram's bar. */
  low?: number | null;
  high?: number | null;
  x?: number;
  y?: number;
  group?: string;
  faint?: boolean;
  chosen?: boolean;
  /** Its whole row of the table, to show on pointing. */
  tip: string;
}

export type Drawing = (chart: Chart, points: Point[], width: number) => Element;

const FONT_SIZE = 13;
/** Generous, since the font is the reader's. */
export const LETTER_WIDTH = 8;
export const [MAIN, SECOND, SOFT] = ["var(--main)", "var(--second)", "var(--soft)"];
export const [PAPER, RAISED] = ["var(--paper)", "var(--raised)"];

export function plot(options: Plot.PlotOptions): Element {
  return Plot.plot({ style: { fontSize: `${FONT_SIZE}px`, fontFamily: "inherit" }, ...options });
}

export function tickFormat(unit: Chart["unit"]): (value: number) => string {
  const isDifference = unit === "points" || unit === "change";
  const format = (value: number): string =>
    value.toLocaleString(language, { maximumSignificantDigits: 9, signDisplay: isDifference ? "exceptZero" : "auto" });
  if (unit === "amount" || unit === "change") return format;
  return (value) => format(value * 100) + (unit === "points" ? ` ${words.points}` : "%");
}

/** The ring around the dot that is pointed at. */
export const RING = { r: 8, stroke: "currentColor" };

export function shortened(text: string, width: number): string {
  const [letters, most] = [[...text], Math.max(2, Math.floor(width / LETTER_WIDTH))];
  return letters.length > most ? `${letters.slice(0, most - 1).join("")}…` : text;
}

export const targetText = (target: number): string => words.target(tickFormat("rate")(target));
