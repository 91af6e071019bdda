/** Words and numbers in the page's language. */

import type { Battle } from "../recording/battle";
import { english, type Catalogue } from "./en";
import { portuguese } from "./pt-BR";

export type Message = keyof Catalogue;

const language = document.documentElement.lang;
const catalogue = language === "pt-BR" ? portuguese : english;
const exact = new Intl.NumberFormat(language, { maximumFractionDigits: 6, useGrouping: false });
const hundredths = new Intl.NumberFormat(language, { minimumFractionDigits: 2, minimumIntegerDigits: 2, maximumFractionDigits: 2 });

export function number(value: number): string {
  return exact.format(value);
}

export function say(message: Message, values: Record<string, string | number> = {}): string {
  return catalogue[message].replace(/\{(\w+)\}/g, (_, name: string) => {
    const value = values[name] ?? "";
    return typeof value === "number" ? number(value) : value;
  });
}

export function stopwatch(seconds: number): string {
  const whole = Math.round(seconds * 100);
  return `${Math.floor(whole / 6000)}:${hundredths.format((whole % 6000) / 100)}`;
}

export function moment(battle: Battle, frame: number): string {
  return battle.header.realtime ? stopwatch(battle.time(frame)) : say("round", { round: battle.round(frame) });
}
