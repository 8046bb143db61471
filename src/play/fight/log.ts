import type { Circumstances } from '../../flavor/circumstances';
import type { FlavorMemory } from '../../flavor/pick';
import { isSentence, partiesIn } from '../../flavor/sentence';
import { standingAfter, type Beat, type Moment } from '../../kernel/beat';
import type { FightEvent } from '../../kernel/fight';
import { getOwn } from '../../kernel/json';
import { LIMITS } from '../../kernel/limits';
import type { Exchange } from '../../kernel/match';
import { signed } from '../../kernel/notation';
import type { App } from '../app';
import { preferencesOf } from '../preferences';
import type { Line, SavedEntry, SavedFight } from '../saving/format';
import { readSaved } from '../saving/saved';
import { bareFactsOf, linesOf } from './lines';
import { saysSomething, type DraftEntry, type MoveRecorder } from './move-recorder';
import { termsFor } from './players-words';
import { gameFor, tellingFor } from './saved-fight';
import { isStoryChange } from './sync-with-story';

const logLimit = (narrated: boolean): number => (narrated ? LIMITS.narratedLog : LIMITS.log);

/** Only as many as the log can hold are described: skipping to the result can pass thousands. */
export function draftEntriesOf(app: App, fight: SavedFight, exchanges: Exchange[], narrated: boolean): DraftEntry[] {
  const { ruleset } = gameFor(app, fight);
  const telling = tellingFor(app, fight);
  const describe = (event: FightEvent): Beat => {
    if (!isStoryChange(event)) return ruleset.describe(fight.match.config, event, telling);
    const { seat, change } = event;
    const key = change < 0 && isSentence(app.say('fight.story-change')) ? 'fight.story-loss' : 'fight.story-change';
    const values = { name: telling.names[seat], change: signed(change), amount: Math.abs(change) };
    return { moments: [], summary: [{ text: app.say(key, { ...partiesIn(telling, seat), ...values }) }] };
  };
  const drafts = exchanges.slice(-logLimit(narrated)).flatMap(({ turn, events }) => {
    const pieces: Required<DraftEntry>[] = [];
    for (const event of events) {
      const [beat, last] = [describe(event), pieces.at(-1)];
      const deed = ruleset.deedOf?.(fight.match.config, event);
      const isApart = beat.opensEntry || (deed && !deed.isWithin && last?.beats.some(saysSomething));
      if (!last || isApart) pieces.push({ turn: 0, beats: [], events: [] });
      pieces[pieces.length - 1].beats.push(beat);
      pieces[pieces.length - 1].events.push(event);
    }
    return [...pieces.slice(0, -1), { beats: [], ...pieces.at(-1), turn }];
  });
  return drafts.slice(-logLimit(narrated));
}

export const draftEntryOf = (moment: Moment): DraftEntry => ({ turn: 0, beats: [{ moments: [moment] }] });

/** The fight with these entries given their lines and added to its log. */
export function withEntries(
  app: App,
  fight: SavedFight,
  drafts: DraftEntry[],
  narrated: boolean,
  recorder?: MoveRecorder,
): SavedFight {
  const { setting } = readSaved(app);
  const { muted = [] } = preferencesOf(app);
  const { rules, people, scene, encounter } = fight;
  const flavor = { ...fight.flavor, stream: [...fight.flavor.stream] };
  const log: SavedEntry[] = [...fight.log];
  const { ruleset } = gameFor(app, fight);
  const standing = standingAfter(
    drafts.flatMap(({ beats }) => beats),
    [...people.keys()].filter((seat) => ruleset.standing?.(fight.match.state, seat) !== false),
  );
  for (const draft of drafts) {
    const { turn, beats } = draft;
    const circumstances = { rules, people, scene, encounter, setting, muted, turn: turn || fight.match.state.turns };
    const written = new Map<Moment, Line | null>();
    for (const beat of beats) {
      for (const moment of beat.moments)
        written.set(moment, lineFor(app, moment, { ...circumstances, standing: standing.get(beat) }, flavor));
    }
    const lines = linesOf(beats, written, (line) => (/[<&]/.test(line.html) ? app.host.plainText(line) : line.html));
    const summary = bareFactsOf(beats);
    const dice = beats.flatMap((beat) => beat.dice ?? []);
    const number = (log[log.length - 1]?.number ?? 0) + 1;
    if (lines.length || summary.length || dice.length) log.push({ number, turn, lines, summary, dice });
    recorder?.noteEntry(draft, log.at(-1)?.number ?? 0);
  }
  return { ...fight, flavor, log: log.slice(-logLimit(narrated)) };
}

/** The log as it is shown and exported: opened by what the players wrote beforehand, and with no muted lines. */
export function readableLog(app: App, { key, people, log }: SavedFight): SavedEntry[] {
  const told = termsFor(app, key, people)?.told?.join('\n');
  const preface = told && log[0]?.number === 1 ? [{ number: 0, turn: 0, lines: [], summary: [], dice: [], told }] : [];
  const shown = app.modules.reduce((entries, module) => module.filterLog?.(app, entries) ?? entries, log);
  // The players' own words stand in place of the lines, so the facts go under them.
  const withFacts = (entry: SavedEntry): SavedEntry =>
    entry.told ? { ...entry, summary: [...entry.lines.flatMap(({ fact }) => fact ?? []), ...entry.summary] } : entry;
  return [...preface, ...shown.map(withFacts)];
}

/** A writer's line if one fits, or else the `line.` string. A moment with a sentence of its own has none unless the story adds it. */
function lineFor(app: App, moment: Moment, circumstances: Circumstances, memory: FlavorMemory): Line | null {
  const written = app.modules.map((module) => module.writtenLine?.(app, moment, circumstances, memory)).find(Boolean);
  if (written) return written;
  const { rules } = circumstances;
  const keys = [rules, getOwn(app.catalog, rules)?.family].map((name) => `line.${name}.${moment.line ?? moment.name}`);
  const markup = app.words[keys[0]] ?? app.words[keys[1]] ?? app.words[`line.${moment.name}`] ?? '';
  if (!markup) return null;
  // The short name may be the story's own macro.
  const named = markup.replace(/<<agree\s/g, '<<haymaker-agree ');
  const prepared = app.modules.reduce((text, module) => module.prepareLine?.(text) ?? text, named);
  const html = app.host.renderLine(prepared, moment, circumstances, app.words);
  return html ? { html } : null;
}
