/** What an author tries out on one fight, without touching the story. */
import type { FightSetup } from '../../kernel/fighter';
import { getOwn } from '../../kernel/json';
import { readOptions } from '../../kernel/options';
import type { Ruleset } from '../../kernel/ruleset';
import type { Given } from '../../play/api-types';
import type { App } from '../../play/app';
import { tablesOf } from '../../play/definitions';
import { entrantsOf, readEntrant } from '../../play/lineup';

/** One option of a definition; how many of a fighter come, with the option `count`; or a story variable. */
export interface ChangeTarget {
  kind: 'party' | 'fighter' | 'maneuver' | 'status' | 'gear' | 'count' | 'variable';
  /** A variable's has its `$`. */
  id: string;
  option: string;
}

export interface Change extends ChangeTarget {
  value: string | number;
}

export const targetName = ({ kind, id, option }: ChangeTarget): string =>
  kind === 'variable' ? id : `${id}.${option}`;

/** What is typed for a variable is JSON, or else text. */
export function typedValue(typed: string): unknown {
  try {
    return JSON.parse(typed.replace(/^(true|false)$/i, (word) => word.toLowerCase()));
  } catch {
    return typed;
  }
}

/** The changes to variables, as TwineScript. */
export const variableCode = (changes: Change[]): string =>
  changes
    .flatMap(({ kind, id, value }) => (kind === 'variable' ? `${id} = ${JSON.stringify(typedValue(`${value}`))}` : []))
    .join(';\n');

export function changesOfFighters(changes: Change[]): Record<string, Given> {
  const byId: Record<string, Given> = {};
  for (const { kind, id, option, value } of changes)
    if (kind === 'fighter') byId[id] = { ...getOwn(byId, id), [option]: value };
  return byId;
}

/** A count stands for all the foes with that id, however they were listed. */
export function changedLineup(listed: string[], changes: Change[]): string[] {
  return changes.reduce((ids, { kind, id, value }) => {
    if (kind !== 'count') return ids;
    const isCounted = (entrant: string): boolean => entrantsOf([entrant])[0]?.id === id;
    const first = ids.findIndex(isCounted);
    return ids.flatMap((entrant, place) => {
      return place === first ? readEntrant(`${value} ${id}`) : isCounted(entrant) ? [] : entrant;
    });
  }, listed);
}

/** Fighters who are listed have had their changes. This reaches those who are summoned, and all other definitions. */
export function changedSetup(app: App, ruleset: Ruleset, setup: FightSetup, changes: Change[]): FightSetup {
  return changes.reduce((before, { kind, id, option, value }) => {
    if (kind === 'count' || kind === 'variable') return before;
    const defined = kind === 'maneuver' ? before.maneuvers : (before.definitions?.[kind] ?? {});
    // Defining a stock id would replace it whole.
    const base =
      getOwn(defined, id) ?? getOwn(ruleset.explorable?.outline(ruleset.configure(before)).parts[kind] ?? {}, id);
    const change =
      option === 'tactics' ? { tactics: value } : readOptions(tablesOf(app)[kind].options, { [option]: value });
    const all = { ...defined, [id]: { ...base, ...change } };
    return {
      ...before,
      definitions: { ...before.definitions, [kind]: all },
      ...(kind === 'maneuver' && { maneuvers: all }),
    };
  }, setup);
}
