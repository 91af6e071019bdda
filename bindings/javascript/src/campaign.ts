import { toSeed } from "./arguments.js";
import { Battle } from "./battle.js";
import type { Content } from "./content.js";
import { decode } from "./decode.js";
import type { CampaignState, CampaignStep } from "./documents.js";
import * as keys from "./keys.js";
import type { BattleOptions, Control } from "./options.js";
import { Owned } from "./owned.js";
import * as wasm from "./peleja.js";

/** One run through content that has `battles`. */
export class Campaign extends Owned {
  /** @internal */
  override get raw(): wasm.Campaign {
    return super.raw as wasm.Campaign;
  }

  /** Starts with the party fresh, and with the content's own seed unless one is given. */
  constructor(content: Content, options?: BattleOptions);
  /** @internal */
  constructor(raw: wasm.Campaign);
  constructor(given: Content | wasm.Campaign, options: BattleOptions = {}) {
    const { seed } = keys.battleOptions(options);
    super(given instanceof wasm.Campaign ? given : wasm.Campaign.start(given.raw, toSeed(seed ?? given.seed)));
  }

  /** Goes on from what {@link save} gave. */
  static load(content: Content, save: string): Campaign {
    return new Campaign(wasm.Campaign.load(content.raw, save));
  }

  /** Where it stands, without the content or a battle that is under way. */
  save(): string {
    return this.raw.save();
  }

  /** Sets who plays a team in each battle from now on. Whoever plays the party also makes its decisions. */
  setTeamControl(team: string, control: Control): void {
    this.raw.set_team_control(team, control);
  }

  /** Goes on to the next thing that happens. */
  step(): CampaignStep {
    return decode(this.raw.step_json());
  }

  /** A copy of the battle that the last step gave. At any other time it is the party alone, to read. */
  battle(): Battle {
    return new Battle(this.raw.battle());
  }

  /** Takes the party out of the battle that was due, once that is over. */
  finishBattle(battle: Battle): void {
    this.raw.finish_battle(battle.raw);
  }

  /** Takes the option at this place in the decision that the campaign is waiting for. */
  decide(option: number): void {
    this.raw.decide(option);
  }

  /** The place of the option that this player would take. */
  suggest(player: Control = "search"): number {
    return this.raw.suggest(player);
  }

  state(): CampaignState {
    return decode(this.raw.state_json());
  }
}
