/** From what an author types, such as `rat.health`, to the part of a fight that is meant. */
import { isVariable } from '../../formula/story-expression';
import type { Outline } from '../../kernel/explorable';
import { getOwn } from '../../kernel/json';
import { Mistake, quote } from '../../kernel/mistake';
import type { OptionTable } from '../../kernel/options';
import { unknownName } from '../../kernel/unknown-name';
import { definedIn, tablesOf } from '../../play/definitions';
import { attempt } from '../attempt';
import { listed } from '../format';
import type { Change, ChangeTarget } from './changes';
import { membersIn, type Matchup } from './matchup';

const KINDS = ['fighter', 'maneuver', 'status', 'gear'] as const;

/** Rules that are not battles draw on their fighters, and on the maneuvers that those carry. */
export function outlineOf({ setup, game: { ruleset }, prepared: { config } }: Matchup): Outline {
  if (ruleset.explorable) return ruleset.explorable.outline(config);
  const carried = setup.fighters.flatMap(({ options }) =>
    ['attacks', 'defenses'].flatMap<unknown>(
      (keyword) => (ruleset.fighterOptions?.[keyword] && options[keyword]) || [],
    ),
  );
  return {
    parts: {
      fighter: Object.fromEntries(setup.fighters.map(({ id, options }) => [id, options])),
      maneuver: Object.fromEntries(carried.map(String).map((id) => [id, getOwn(setup.maneuvers, id) ?? {}])),
    },
    reads: ruleset.questions?.(config) ?? [],
    drops: [],
  };
}

/** The options that these rules take for one kind of definition. */
export function tableFor({ story: { app }, game: { ruleset } }: Matchup, kind: string): OptionTable {
  const added = ruleset.definitionOptions?.(kind, definedIn(app));
  return kind === 'fighter' ? { ...ruleset.fighterOptions, ...added } : (added ?? tablesOf(app)[kind].options);
}

function variableNamed({ story }: Matchup, name: string): ChangeTarget | undefined {
  const id = name.startsWith('$') ? name : `$${name}`;
  if (!isVariable(id) || /[.$](__proto__|constructor|prototype)\b/.test(id)) return undefined;
  const isMeant = id === name || attempt(() => story.app.host.evaluate(id)) !== undefined;
  return isMeant ? { kind: 'variable', id, option: '' } : undefined;
}

/** Nothing if it names no part of this fight. A shell takes a bare `$` for its own, so a variable may go without. */
export function findTarget(matchup: Matchup, name: string): ChangeTarget | undefined {
  const [option, id, prefix, ...rest] = name.toLowerCase().split('.').reverse();
  const { parts } = outlineOf(matchup);
  if (id === 'party' && !parts.fighter[id] && membersIn(matchup).length) return { kind: 'party', id, option };
  const having = KINDS.filter(
    (kind) => id && !rest.length && (prefix ?? kind) === kind && getOwn(parts[kind] ?? {}, id),
  );
  const isListed = matchup.setup.fighters.some((fighter) => fighter.id === id);
  if (having[0] === 'fighter' && isListed && option === 'count' && !getOwn(tableFor(matchup, 'fighter'), option))
    return { kind: 'count', id, option };
  const taking = having.filter((kind) => getOwn(tableFor(matchup, kind), option));
  if (taking.length > 1 && taking[0] !== 'fighter') {
    const meanings = taking.map((kind) => `${kind}.${id}.${option}`).join(' or ');
    throw new Mistake(`${quote(id)} is both a ${taking[0]} and a ${taking[1]}. Write ${meanings}.`);
  }
  const kind = taking[0] ?? having[0];
  return kind ? { kind, id, option } : variableNamed(matchup, name);
}

function notInFight(matchup: Matchup, flag: string, name: string): Mistake {
  const [id, option] = name.toLowerCase().split('.').slice(-2);
  if (!option)
    return new Mistake(
      `${flag} names ${quote(name)}, which is no story variable. Write it like dinah.health=60, or dinah.health for --vary.`,
    );
  const { fighter, ...others } = outlineOf(matchup).parts;
  const fighters = Object.keys(fighter);
  const rest = Object.values(others).flatMap((all) => Object.keys(all));
  const fix = `Use ${fighters.join(' or ')}.`;
  if (!matchup.game.ruleset.explorable)
    return new Mistake(`${flag} names ${quote(id)}, who is not in this fight. ${fix}`);
  const all = [...fighters, ...rest];
  return unknownName('fighter, maneuver or status', id, all, `${flag} can reach ${listed(all)}, or a story variable.`);
}

/** What a name means in the first of these fights that has it, and that fight. `flag` is for the message. */
export function requireTarget(matchups: readonly Matchup[], flag: string, name: string): [Matchup, ChangeTarget] {
  for (const matchup of matchups) {
    const target = findTarget(matchup, name);
    if (target) return [matchup, target];
  }
  throw notInFight(matchups[0], flag, name);
}

/** A change as the author types it: `rat.health=8`. */
export interface NamedChange {
  name: string;
  value: string;
}

/** The fight with those of the changes that name a part of it. */
export function withChanges(matchup: Matchup, set: NamedChange[] = []): Matchup {
  const changes = set.flatMap(({ name, value }): Change[] => {
    const target = findTarget(matchup, name);
    return target ? [{ ...target, value }] : [];
  });
  return changes.length ? matchup.with(...changes) : matchup;
}

/** Whether a variable is read by a fight, alone or in an expression. */
export const isRead = (matchup: Matchup, variable: string): boolean =>
  [...outlineOf(matchup).reads, JSON.stringify(matchup.setup.fighters)].some((text) =>
    text.split(/[^\w$.]+/).some((word) => `${word}.`.startsWith(`${variable}.`)),
  );
