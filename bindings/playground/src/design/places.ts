/** From a fault's line and column to the characters to underline. */

import type { Text } from "@codemirror/state";
import { isTable } from "../project/files";
import type { Fault } from "./messages";

export interface Range {
  from: number;
  to: number;
}

/** The engine counts a column in code points, and the editor in UTF-16 units. */
function token(text: Text, { line, column }: Fault): Range {
  const row = text.line(Math.max(1, Math.min(line, text.lines)));
  const before = [...row.text].slice(0, column - 1).join("").length;
  const found = /^(?:"(?:[^"\\]|\\.)*"|[\p{L}\p{N}_.%]+|.)/u.exec(row.text.slice(before));
  return { from: row.from + before, to: row.from + before + (found?.[0].length ?? 0) };
}

/** In a table, the line and the column are those of a cell, and a quoted cell may hold separators and line breaks. */
function cell(text: Text, fault: Fault): Range {
  const whole = text.toString();
  const unquoted = whole.replace(/"[^"]*"/g, "");
  const separator = [",", ";", "\t"].reduce((best, next) => (unquoted.split(next).length > unquoted.split(best).length ? next : best));
  let [row, column] = [1, 1];
  for (const { 1: written = "", 2: end, index } of whole.matchAll(new RegExp(`((?:"[^"]*"|[^${separator}\\n])*)(.|\\n|$)`, "g"))) {
    if (row === fault.line && (column >= fault.column || end !== separator)) return { from: index, to: index + written.length };
    [row, column] = end === separator ? [row, column + 1] : [row + 1, 1];
  }
  return { from: whole.length, to: whole.length };
}

export function rangeOf(text: Text, fault: Fault): Range {
  return (isTable(fault.file) ? cell : token)(text, fault);
}
