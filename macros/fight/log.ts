import type { Beat, Moment } from '../../src/core/beat';
import { LIMITS } from '../../src/core/limits';
import type { Exchange } from '../../src/core/match';
import { tell } from '../flavor/tell';
import { readSaved } from '../saving/saved';
import { gameFor, tellingFor, type SavedEntry, type SavedFight } from './saved-fight';

export interface Chapter {
  turn: number;
  beats: Beat[];
}

const logLimit = (narrated: boolean): number => (narrated ? LIMITS.narratedLog : LIMITS.log);

/** Only as many as the log can hold are described: skipping to the result can pass thousands. */
export function chaptersOf(fight: SavedFight, exchanges: Exchange[], narrated: boolean): Chapter[] {
  const { ruleset } = gameFor(fight);
  return exchanges.slice(-logLimit(narrated)).map(({ turn, events }) => ({
    turn,
    beats: events.map((event) => ruleset.describe(fight.match.config, event, tellingFor(fight))),
  }));
}

export const chapterOf = (moment: Moment): Chapter => ({ turn: 0, beats: [{ moments: [moment] }] });

/** The fight with these chapters told in flavor and added to its log. */
export function withChapters(fight: SavedFight, chapters: Chapter[], narrated: boolean): SavedFight {
  const { setting, muted = [] } = readSaved();
  const { rules, people, scene } = fight;
  const flavor = { ...fight.flavor, stream: [...fight.flavor.stream] };
  const log: SavedEntry[] = [...fight.log];
  for (const { turn, beats } of chapters) {
    const stage = { rules, people, scene, setting, muted, turn: turn || fight.match.state.turns };
    const lines = beats.flatMap(({ moments }) => moments.flatMap((moment) => tell(moment, stage, flavor) ?? []));
    const summary = beats.flatMap((beat) => beat.summary ?? []);
    const dice = beats.flatMap((beat) => beat.dice ?? []);
    const number = (log[log.length - 1]?.number ?? 0) + 1;
    if (lines.length || summary.length || dice.length) log.push({ number, turn, lines, summary, dice });
  }
  return { ...fight, flavor, log: log.slice(-logLimit(narrated)) };
}
