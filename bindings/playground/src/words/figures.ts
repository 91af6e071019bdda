/** Numbers in the page's language. Rates have the digits that the `peleja` command prints. */

import { language, say } from ".";

/** As Rust rounds: a half that binary holds exactly goes to the even digit, where `toFixed` goes up. */
function fixed(number: number, places: number): string {
  const isExactHalf = (number * 2 ** (places + 1)) % 2 === 1;
  const rounded = isExactHalf ? (2 * Math.round((number * 10 ** places) / 2)) / 10 ** places : number;
  return Number(rounded.toFixed(places)).toLocaleString(language, { minimumFractionDigits: places });
}

/** It is 0% or 100% only if it is exactly that: one loss in 2,000 is still a loss. */
export function share(fraction: number): string {
  const percent = fraction * 100;
  if (percent > 0 && percent < 0.05) return `<${fixed(0.1, 1)}%`;
  if (percent >= 99.95 && percent < 100) return `>${fixed(99.9, 1)}%`;
  return `${fixed(percent, 1)}%`;
}

/** A tight interval needs another digit for its ends to differ. */
export function between(low: number, high: number): string {
  const places = high - low < 0.005 ? 2 : 1;
  return say("interval", { low: `${fixed(low * 100, places)}%`, high: `${fixed(high * 100, places)}%` });
}

/** A whole percentage, as the console tells a chance. */
export function chance(fraction: number): string {
  const percent = Math.round(fraction * 100);
  if (percent === 0 && fraction > 0) return "<1%";
  return percent === 100 && fraction < 1 ? ">99%" : `${percent}%`;
}

export function amount(number: number): string {
  return number.toLocaleString(language, { maximumFractionDigits: 2, useGrouping: false });
}

export function signed(number: number): string {
  return (number < 0 ? "−" : "+") + amount(Math.abs(number));
}
