/** Each team's win rate, with its interval, as the battles are counted; and how each expectation turned out. */

import type { Expectation } from "peleja";
import type { VNode } from "preact";
import { teamColor } from "../parts";
import { say } from "../words";
import { between, share } from "../words/figures";
import type { Bench } from "./bench";
import { ENDLESS_STEPS, RUNS, type Tally } from "./messages";

const Z_95 = 1.959963984540054;

/** Wilson's, as `peleja sim` gives it. */
function interval(wins: number, runs: number): [low: number, high: number] {
  const square = Z_95 * Z_95;
  const middle = (wins + square / 2) / (runs + square);
  const reach = (Z_95 * Math.sqrt(wins * (1 - wins / runs) + square / 4)) / (runs + square);
  return [wins === 0 ? 0 : middle - reach, wins === runs ? 1 : middle + reach];
}

const hasNoWinner = (tally: Tally) => tally.wins.every(([, won]) => won === 0);
const css = (fraction: number) => `${fraction * 100}%`;

function Teams({ tally, baseline }: { tally: Tally; baseline?: Tally }): VNode {
  const { wins, runs } = tally;
  const before = new Map(baseline?.wins.map(([team, won]) => [team, won / baseline.runs]));
  return (
    <div class="teams">
      {wins.map(([team, won], place) => {
        const [low, high] = interval(won, runs);
        const was = before.get(team);
        return (
          <div class="team" style={{ "--tint": teamColor(place) }}>
            <span class="name" title={team}>{team}</span>
            <span class="bar">
              <i class="filled" style={{ width: css(won / runs) }} />
              <i class="reach" style={{ left: css(low), width: css(high - low) }} />
              {was !== undefined && <i class="mark" style={{ left: css(was) }} />}
            </span>
            <b class="rate">{share(won / runs)}</b>
            <span class="interval">{between(low, high)}</span>
            <span class="was">{was !== undefined && say("was", { rate: share(was) })}</span>
          </div>
        );
      })}
    </div>
  );
}

function Rates({ bench: { trial, project }, tally }: { bench: Bench; tally: Tally }): VNode {
  const { baseline, pinned } = trial;
  const { runs, failures, firstFailure } = tally;
  const others = (["draws", "timeouts"] as const).filter((kind) => tally[kind] > 0).map((kind) => say(kind, { rate: share(tally[kind] / runs) }));
  const failure = firstFailure && <p class="bad">{say("failures", { rate: share(failures / runs), ...firstFailure })}</p>;
  // Most recipes show a rule for a round or two. Bars of 0.0% would only look broken.
  if (hasNoWinner(tally) && (!baseline || hasNoWinner(baseline))) {
    return <div class="rates">{failures < runs && <p>{say(tally.timeouts === runs ? "stopsAtLimit" : "noWinner")}</p>}{failure}</div>;
  }
  return (
    <div class="rates">
      <Teams tally={tally} baseline={baseline} />
      {failure}
      <div class="line">
        <span class="others grows">{others.join(" · ")}</span>
        {baseline && <span class="baseline">{say(pinned ? "againstPinned" : project.isExample ? "againstExample" : "againstOpened")}</span>}
        {pinned && <button class="quiet" onClick={() => trial.pin(undefined)}>{say("unpin")}</button>}
        <button class="quiet" disabled={runs < RUNS || !trial.isCurrent(trial.tally)} onClick={() => trial.pin(tally)}>{say("pin")}</button>
      </div>
    </div>
  );
}

function Expectations({ bench, list, isAll }: { bench: Bench; list: Expectation[]; isAll: boolean }): VNode {
  const met = list.filter(({ passed }) => passed).length;
  const reveal = (place: string) => {
    const [, file = "", line] = /^(.*):(\d+)$/.exec(place) ?? [];
    bench.revealLine(file, Number(line));
  };
  return (
    <details class="expectations" open={isAll || met < list.length}>
      <summary class={met < list.length ? "bad" : "good"}>{say("expectationsMet", { met, count: list.length })}</summary>
      <div>
        {list.map(({ place, description, subject, expected, actual, passed }) => (
          <button class="expectation" title={place} onClick={() => reveal(place)}>
            <b class={passed ? "good" : "bad"}>{say(passed ? "met" : "notMet")}</b>
            <span>
              {description && `${description}: `}<code>{subject}</code>
              <small>{say("expectedAndActual", { expected, actual })}</small>
            </span>
          </button>
        ))}
      </div>
    </details>
  );
}

export function Odds({ bench }: { bench: Bench }): VNode {
  const { trial } = bench;
  const { tally, expected, findings, hasErrors } = trial;
  const isEndless = findings?.loaded?.isEndless;
  const isCounting = trial.isCurrent(tally);
  const runs = isCounting ? (tally?.runs ?? 0) : 0;
  const counted = findings?.loaded?.battles.length ? "countedCampaigns" : "counted";
  const progress = hasErrors ? tally && say("outdated") : !isEndless && !trial.crash && say(runs === RUNS ? counted : "counting", { runs, total: RUNS });
  const expectations = expected?.expectations ?? [];
  return (
    <section class="odds panel">
      <div class="heading">
        <h2>{say("odds")}</h2>
        <span class="progress">{progress}</span>
      </div>
      <div class={isCounting || isEndless ? "" : "outdated"}>
        {isEndless ? <p class="rates">{say("endless", { steps: ENDLESS_STEPS })}</p> : tally && <Rates bench={bench} tally={tally} />}
      </div>
      {expectations.length > 0 && (
        <div class={trial.isCurrent(expected) ? "" : "outdated"}>
          {typeof expectations === "string" ? (
            <p class="rates bad">{say("unchecked", { message: expectations })}</p>
          ) : (
            <Expectations bench={bench} list={expectations} isAll={bench.project.id.startsWith("cookbook/") || (tally !== undefined && hasNoWinner(tally))} />
          )}
        </div>
      )}
    </section>
  );
}
