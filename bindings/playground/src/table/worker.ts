/** Holds the table's game, so that the search never stalls the page. */

import { Content, setMessageLanguage, type Control, type Language, type Sources } from "peleja";
import { contentsFault, serve } from "../serving";
import { speak } from "../words";
import { foresee, hintsFor, targetsOf } from "./advice";
import { Game } from "./game";
import type { Move, Players, SavedGame, Scene } from "./messages";
import { sceneOf, sheetOf } from "./scene";

let game: Game;

function after(change: () => void): Scene {
  change();
  return sceneOf(game);
}

const calls = {
  /** There is no scene of a battle in real time. */
  start(sources: Sources, seed?: bigint, players?: Players): Scene | undefined {
    game = Game.start(new Content(sources), seed, players);
    return game.battle.standing.realtime && !game.campaign ? undefined : sceneOf(game);
  },
  resume: (sources: Sources, saved: SavedGame) => after(() => (game = Game.resume(new Content(sources), saved))),
  save: () => game.save(),
  scene: () => sceneOf(game),
  advance: (isPaced: boolean) => after(() => game.advance(isPaced)),
  make: (move: Move) => after(() => game.make(move)),
  undo: () => after(() => game.undo()),
  setPlayer: (team: string, control: Control) => after(() => game.setPlayer(team, control)),
  targets: (ability: string) => targetsOf(game, ability),
  foresee: (move: Move) => foresee(game, move),
  hints: () => hintsFor(game),
  sheet: (unit: number) => sheetOf(game, unit),
};

export type Calls = typeof calls;

export interface Request {
  name: keyof Calls;
  values: unknown[];
  language: Language;
}

/** Each request gets one, in order. */
export type Reply = { answer: unknown } | { refusal: string } | { crash: string };

const reply = (message: Reply) => postMessage(message);

serve<Request>(
  ({ name, values, language }) => {
    speak(language);
    setMessageLanguage(language);
    try {
      reply({ answer: (calls[name] as (...values: unknown[]) => unknown)(...values) });
    } catch (error) {
      reply({ refusal: contentsFault(error).message });
    }
  },
  (crash) => reply({ crash }),
);
