import type { ErrorCode, Reason } from "./keywords.g.js";
import { unitOrNull, type UnitId } from "./values.js";

/** One fault in content, and where it is. */
export interface Diagnostic {
  /** The file's name, or `--set` for an override. */
  readonly file: string;
  /** The sheet's name, if the file is a workbook. */
  readonly sheet: string | null;
  /** The line, or a spreadsheet's row, from 1. */
  readonly line: number;
  /** The column in code points, or a spreadsheet's column, from 1. */
  readonly column: number;
  readonly message: string;
  /** What was probably meant. */
  readonly suggestion: string | null;
  readonly help: string | null;
}

/** Something in content that loads, but probably does not do what its author meant. */
export interface Warning extends Diagnostic {
  /** Its kind, such as `short_cooldown`, as `allow_warnings` names it. */
  readonly code: string;
}

interface Details {
  actor?: UnitId | null;
  holder?: UnitId | null;
  diagnostics?: Diagnostic[];
  reason?: Reason;
  status_id?: string | null;
  text?: string | null;
  definition?: string | null;
  effect_id?: string | null;
  step?: number;
}

/** A call that did nothing. For content that does not load, the message is the whole report. */
export class PelejaError extends Error {
  override readonly name = "PelejaError";
  /** What sort it is. */
  readonly code: ErrorCode;
  /** For `load`: every fault. */
  readonly diagnostics: readonly Diagnostic[];
  /** For `refused`: why. */
  readonly reason: Reason | null;
  /** For `refused`: the status that forbids it. */
  readonly status: string | null;
  /** For `refused`: the text of that status's constraint. */
  readonly text: string | null;
  /** For `failed`: the unit that was acting, to halt. */
  readonly actor: UnitId | null;
  /** For `failed`: the holder of the status at fault. */
  readonly holder: UnitId | null;
  /** For `failed`: the ability, status or item in which the effect is written. */
  readonly definition: string | null;
  /** For `failed`: the effect's `effect_id`. */
  readonly effectId: string | null;
  /** For `diverged`: the first step that differs. */
  readonly step: number | null;

  constructor(code: ErrorCode, message: string);
  /** @internal */
  constructor(code: ErrorCode, message: string, details: Details);
  constructor(code: ErrorCode, message: string, details: Details = {}) {
    super(message);
    this.code = code;
    this.diagnostics = details.diagnostics ?? [];
    this.reason = details.reason ?? null;
    this.status = details.status_id ?? null;
    this.text = details.text ?? null;
    this.actor = details.actor ?? null;
    this.holder = details.holder ?? null;
    this.definition = details.definition ?? null;
    this.effectId = details.effect_id ?? null;
    this.step = details.step ?? null;
  }
}

/** @internal The module calls it. */
export function errorFromEngine(code: ErrorCode, message: string, actor: bigint, holder: bigint, details: string): PelejaError {
  return new PelejaError(code, message, { ...(JSON.parse(details) as Details), actor: unitOrNull(actor), holder: unitOrNull(holder) });
}
