/** How the fight that readers meet may differ from the one that is worked out. */
import { isVariable } from '../../formula/story-expression';
import { quote } from '../../kernel/mistake';
import { anyStartState } from '../../odds/prepared-fight';
import { listed } from '../format';
import { findCalls, type MacroCall } from '../story/find-calls';
import { onlyAfter, runAtStart } from '../story/passage-order';
import type { RunningStory } from '../story/running-story';
import type { StartedStory } from '../story/start-log';
import { outlineOf } from './change-targets';
import { hasArrivals, membersIn, type Matchup } from './matchup';

const HANDLER = /:fight(start|turn)\b/g;
/** Markup that can change a fight, or a variable that it reads. */
const CHANGES_FIGHT = /<<(haymaker-)?(affect|endfight|fighter|maneuver|status|gear|set|run|script)\b/;
const MOST_NAMED = 3;

function someOf(names: string[]): string {
  const quoted = [...new Set(names)].map((name) => `"${name}"`);
  const rest = quoted.length - MOST_NAMED;
  return listed(rest > 1 ? [...quoted.slice(0, MOST_NAMED), `${rest} more`] : quoted);
}

const mentions = (text: string, variable: string): boolean => text.split(/[^\w$.]+/).includes(variable);

export const missingCaveats = ({ missing }: StartedStory): string[] =>
  missing.map((what) => `These figures may be wrong. ${what}`);

export const flavorThatActs = ({ flavor }: RunningStory): string[] =>
  flavor.filter(({ text }) => CHANGES_FIGHT.test(text)).map(({ name }) => name);

export const interruptsOf = ({ setup }: Matchup): string[] => [setup.options.interrupts ?? []].flat().map(String);

/** Scripts and flavor that run during any fight. */
export function unseenInStory(story: RunningStory): string[] {
  const events = [...new Set(story.source.match(HANDLER))];
  const changers = flavorThatActs(story);
  return [
    events.length && `Not seen: what the story's handlers of ${listed(events)} do.`,
    changers.length && `Not seen: what the macros in the flavor ${someOf(changers)} do.`,
  ].filter((line) => line !== 0);
}

/** What a fight may break off for: its interrupts, and the passages that its maneuvers show. */
export function unseenBreaks(matchup: Matchup): string[] {
  const shown = Object.entries(outlineOf(matchup).parts.maneuver).filter(([, { show }]) => show);
  return [
    ...interruptsOf(matchup).map((id) => `Not seen: the interrupt "${id}". The fight is played through without it.`),
    ...shown.map(([id, { show }]) => `Not seen: the passage "${show}", which ${id} shows.`),
  ];
}

/** What may have happened to its fighters on the way. `passage` is the fight's own, whose definitions have been run. */
export function unseenOnTheWay(matchup: Matchup, passage?: string, inARow: boolean = false): string[] {
  if (hasArrivals(matchup)) return [];
  const { story } = matchup;
  const { parts } = outlineOf(matchup);
  const later = passage === undefined ? undefined : onlyAfter(story.passages, passage);
  const atStart = runAtStart(story.passages);
  const calls = findCalls(story).filter(({ passage: { name } }) => !atStart.has(name) && !later?.has(name));
  const keywordsOf = ({ raw }: MacroCall): string[] => raw.replace(/(["']).*?\1/gs, '').match(/[a-z][\w-]*/gi) ?? [];
  // The fight's own passage may give each of those options a value of its own.
  const isOverruled = (call: MacroCall): boolean =>
    call.macro === call.kind &&
    calls.some(
      (own) =>
        own.passage.name === passage &&
        !own.nested &&
        own.macro === call.macro &&
        own.id === call.id &&
        keywordsOf(call).every((keyword) => !keyword.startsWith('add-') && keywordsOf(own).includes(keyword)),
    );
  const changers = calls.filter((call) => {
    const kind = call.macro === 'affect' ? 'fighter' : call.kind;
    const isOurs = kind && Object.keys(parts[kind] ?? {}).includes(call.id ?? '');
    return call.passage.name !== passage && isOurs && !isOverruled(call);
  });
  const places = changers.map((call) => call.passage.name);
  const changed = changers.map((call) => call.id ?? '');
  const keepsWounds =
    !inARow && calls.some(({ raw, passage: { name } }) => name !== passage && /\bkeep-wounds\b/.test(raw));
  return [
    ...(changers.length ? [`Not seen: what ${someOf(places)} may do to ${someOf(changed)}.`] : []),
    ...(membersIn(matchup).length
      ? ['Not seen: the members, levels, gear, items and wounds that the party gets in play.']
      : []),
    ...(keepsWounds ? ['Not seen: wounds that are kept from earlier fights.'] : []),
  ];
}

/** Each value that a battle takes from the story, and where it came from. `moment` is when the story was asked. */
export function valuesAssumed(matchup: Matchup, moment: string, carried: string[] = []): string[] {
  if (hasArrivals(matchup)) return [];
  const { setup, changes, request } = matchup;
  const { assume = '' } = setup.options;
  const described = (expression: string): string => {
    const value = request.read?.(expression);
    return `${expression} is ${Array.isArray(value) ? `[${value.map(quote).join(', ')}]` : quote(value)}`;
  };
  const isChanged = (read: string): boolean => changes.some(({ id }) => `${read}.`.startsWith(`${id}.`));
  const isAssumed = (read: string): boolean =>
    read.split('.').some((_, depth, names) => mentions(String(assume), names.slice(0, depth + 1).join('.')));
  const reads = outlineOf(matchup).reads.filter((read) => !isChanged(read) && !carried.includes(read));
  const variables = reads.filter(isVariable);
  const [assumed, taken] = [true, false].map((wanted) => variables.filter((read) => isAssumed(read) === wanted));
  const held = reads.filter((read) => !isVariable(read));
  const why = assume ? 'as the option "assume" leaves them out' : 'as the fight has no "assume" option';
  return [
    assumed.length && `By the fight's assume, ${listed(assumed.map(described))}.`,
    taken.length && `Taken ${moment}, ${why}: ${listed(taken.map(described))}.`,
    held.length && `Held fixed for the whole fight: ${listed(held.map(described))}.`,
  ].filter((line) => line !== 0);
}

/** For a passage that has not been played: the variables that it sets, and that its fight reads. */
export function unplayedSets(matchup: Matchup, text: string): string[] {
  const code = (text.match(/<<(set|run)\b.*?>>/gs) ?? []).join(' ');
  const set = outlineOf(matchup).reads.filter((read) => mentions(code, read));
  return set.length && !hasArrivals(matchup)
    ? [`Not seen: what its passage does to ${listed(set)}. Say so with the fight's "assume" option.`]
    : [];
}

/** The story variables that a battle hands on to the next. */
export const carriedVariables = ({ game, prepared }: Matchup): string[] =>
  Object.keys(game.ruleset.explorable?.carry(prepared.config, anyStartState(prepared)).story ?? {});

/** What is lost between fights in a row. */
export function unseenBetween(matchups: readonly Matchup[]): string[] {
  const outlines = matchups.map(outlineOf);
  const dropped = outlines.flatMap(({ drops }, place) =>
    drops.filter((variable) => outlines.slice(place + 1).some(({ reads }) => reads.includes(variable))),
  );
  const kept = matchups
    .slice(0, -1)
    .every((matchup) => matchup.setup.options['keep-wounds'] ?? membersIn(matchup).length);
  return [
    `Pools that are story variables, supplies and lasting statuses are carried from each fight to the next${kept ? ', and so are wounds' : '. Other pools are refilled, unless the fight has keep-wounds'}.`,
    'Not seen: whatever the story does between the fights, such as a rest or a shop.',
    ...(dropped.length ? [`Not seen: what the fallen drop into ${listed([...new Set(dropped)])}.`] : []),
  ];
}
