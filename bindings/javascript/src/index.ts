/** Peleja, a combat rules engine. Await {@link init} once, load {@link Content}, and play a {@link Battle}. */

export { Battle, Snapshot } from "./battle.js";
export { Campaign } from "./campaign.js";
export { Content } from "./content.js";
export type * from "./documents.js";
export type { Effect } from "./effect.js";
export { init, setMessageLanguage, type ModuleSource } from "./engine.js";
export { PelejaError, type Diagnostic, type Warning } from "./error.js";
export type { ErrorCode, EventType, Outcome, Reason } from "./keywords.g.js";
export type * from "./options.js";
export { Recorder } from "./recorder.js";
export type {
  AbilityRow,
  ActionRow,
  ApproachRow,
  CardRow,
  ChoiceRow,
  DestinationRow,
  EventRow,
  ItemRow,
  ParamRow,
  PointRow,
  ProjectileRow,
  ResourceRow,
  SideRow,
  Standing,
  StatusRow,
  SuggestionRow,
  UnitRow,
  ZoneRow,
} from "./rows.g.js";
export type { Bytes, Position, Seed, UnitId } from "./values.js";
