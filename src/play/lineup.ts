/** The ids of a `<<fight>>` that has sides: `"you" "mira" vs "3 rat"`. */
import { Mistake } from '../kernel/mistake';
import { readId } from '../kernel/options';
import type { Ruleset } from '../kernel/ruleset';
import type { Registry } from './app';
import { notInPack } from './left-out';

/** Stands among the ids where `vs` was written. No id starts with a dash. */
export const VERSUS = '-vs';

/** The same for the bare word `party`. */
export const PARTY = '-party';

/** An id, perhaps with a number before it, in one spelling. */
export function readEntrant(value: unknown): string {
  const [, count, id] = (typeof value === 'string' && /^\s*([\d$(d].*?)\s+([^\s+*/-]\S*)\s*$/is.exec(value)) || [];
  const isCounted = count !== undefined && /[\d$]/.test(count);
  return isCounted ? `${count} ${readId(id)}` : readId(value);
}

export interface Entrant {
  id: string;
  count?: string;
  side?: number;
}

export function entrantsOf(listed: readonly string[]): Entrant[] {
  const versus = listed.indexOf(VERSUS);
  return listed.flatMap((entrant, place) => {
    const gap = entrant.lastIndexOf(' ');
    const count = gap < 0 ? undefined : entrant.slice(0, gap);
    return entrant === VERSUS
      ? []
      : { id: entrant.slice(gap + 1), count, side: versus < 0 ? undefined : Number(place > versus) };
  });
}

/** The rules that a fight is under, if its author names none. */
export function usualRules({ defaultRules }: Registry, listed: readonly string[]): string {
  const isSided = listed.includes(VERSUS);
  const rules = isSided ? defaultRules.sided : defaultRules.plain;
  if (!rules) throw notInPack(`The game for a fight ${isSided ? 'with' : 'without'} vs`);
  return rules;
}

/** The rules to go by where no fight says which. */
export const fallbackRules = ({ defaultRules, catalog }: Registry): string =>
  defaultRules.plain ?? defaultRules.sided ?? Object.keys(catalog)[0];

/** Throws unless these rules can seat this list. */
export function checkLineup({ catalog }: Registry, listed: readonly string[], ruleset: Ruleset): void {
  const entrants = entrantsOf(listed);
  const sides = [0, 1].map((side) => entrants.filter((entrant) => entrant.side === side).length);
  const example = '<<fight "you" vs "2 rat">>';
  if (listed.length - entrants.length > 1) throw new Mistake(`A fight has two sides, and so one vs, as in ${example}.`);
  if (listed.includes(VERSUS) && sides.includes(0))
    throw new Mistake(`vs needs a fighter on each side of it, as in ${example}.`);
  const isPair = entrants.length === 2 && entrants.every(({ count }) => !count);
  if (ruleset.roleOf && ruleset.family && !listed.includes(VERSUS) && entrants.length > 2) {
    throw new Mistake(`Rules "${ruleset.id}" need to know the sides. Put vs between them, as in ${example}.`);
  }
  if (!ruleset.roleOf && !isPair && entrants.some(({ count, side }) => count || side !== undefined)) {
    const fix = listed.includes(VERSUS)
      ? `Remove rules "${ruleset.id}" for a battle`
      : `Add vs for a battle, as in ${example}`;
    throw new Mistake(`Rules "${ruleset.id}" have no sides or numbers of fighters. ${fix}, or list each fighter.`);
  }
  if (entrants.length > ruleset.seats) {
    const freeForAll = Object.values(catalog).find(({ seats, roleOf }) => seats > 2 && !roleOf);
    const more = ruleset.family
      ? ''
      : ` For more, put vs between two sides${freeForAll ? `, or use rules "${freeForAll.id}"` : ''}.`;
    throw new Mistake(`Rules "${ruleset.id}" take ${ruleset.seats} fighters, not ${entrants.length}.${more}`);
  }
}
