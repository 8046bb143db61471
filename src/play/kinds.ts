import { own } from '../kernel/json';
import type { Options } from '../kernel/options';

/** What a story can define: each by the name of its macro, with the field of `$haymaker` that holds later changes. */
export const KINDS = {
  fighter: 'fighters',
  maneuver: 'maneuvers',
  stat: 'stats',
  status: 'statuses',
  gear: 'gear',
  ruleset: 'rulesets',
  interrupt: 'interrupts',
} as const;

export type Kind = keyof typeof KINDS;

export const ALL_KINDS = Object.keys(KINDS) as Kind[];

export const isKind = (name: string): name is Kind => own(KINDS, name) !== undefined;

/** Options as the story has them now. What is remade as a copy keeps nothing of its old definition. */
export const withChanges = (base: Options | undefined, changes: Options | undefined): Options | undefined =>
  changes?.like ? changes : (base || changes) && { ...base, ...changes };

/** The same for all of a kind, by id. */
export function allWithChanges(
  bases: Record<string, Options> = {},
  changes: Record<string, Options> = {},
): Record<string, Options> {
  const ids = Object.keys({ ...bases, ...changes });
  return Object.fromEntries(ids.map((id) => [id, withChanges(own(bases, id), own(changes, id)) ?? {}]));
}
