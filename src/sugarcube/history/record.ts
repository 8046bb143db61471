/**
 * A visit on which the pack has played holds the variables as they were last, whole. SugarCube draws a visit by running
 * its passage again, so the visit also holds a record of what it takes to draw the page as it was.
 */
import { isRecord, withoutUndefined } from '../../kernel/json';
import type { Variables } from '../../play/host';
import { SAVE_VERSION } from '../../play/saving/format';
import { isFromNewerPack } from '../../play/saving/saved';
import { patched, patchOf, type Patch } from './patch';

/** What a run of the story's own code did that must not be done twice. */
export interface Run {
  /** What each `<<affect>>` and `<<endfight>>` changed, in order. */
  acts?: { changes?: Patch; pull?: number }[];
  /** By timer, how often it has fired. */
  timers?: Record<string, number>;
}

/** One of the story's own links, which stayed in the passage and changed the page. */
export interface Press extends Run {
  /** Its text, and how many controls with that text come before it. */
  control: [string, number];
  /** Leads from the variables on arrival to those just before it. */
  before?: Patch;
}

export interface VisitRecord extends Run {
  /** Leads from the visit's variables to those that the reader arrived with. */
  arrival?: Patch;
  /** Variables that the passage set, and that were unset later. */
  unset?: string[];
  presses?: Press[];
  /** What the story's own text boxes, check boxes and lists show. */
  fields?: (string | boolean)[];
  /** By slot, the arguments of the fights that were shown. */
  calls?: Record<string, unknown>;
  /** How many numbers the story's seeded generator has given. */
  pull?: number;
  /** From format 2, which kept only the variables named, the seeds drawn, and a list of the timers that had fired. */
  partial?: { names: string[]; seeds: string[]; firings: number };
}

/** `$haymaker`, unless it is damaged or a newer pack's. */
export const savedIn = ({ haymaker }: Variables): Variables | undefined =>
  isRecord(haymaker) && !isFromNewerPack(haymaker) ? haymaker : undefined;

export function recordIn(variables: Variables): VisitRecord | undefined {
  const record = savedIn(variables)?.visit;
  return isRecord(record) ? record : undefined;
}

/** With no `record`, it is taken out. The live variables never hold one, or the next visit would inherit it. */
export function withRecord(variables: Variables, record?: VisitRecord): Variables {
  const saved = savedIn(variables);
  if (!record && !saved?.visit) return variables;
  return { ...variables, haymaker: withoutUndefined({ version: SAVE_VERSION, ...saved, visit: record }) };
}

const isSameFight = (first: unknown, second: unknown): boolean =>
  isRecord(first) && isRecord(second) && first.key === second.key;

/**
 * A fight is large, and is made smaller as it ages, so a patch never reaches into one. It leaves the fight as it is if
 * both sides have the same, and holds one only if it is unfinished and the other side has none.
 */
export function changesBetween(from: Variables, to: Variables): Patch | undefined {
  const [had, has] = [savedIn(from), savedIn(to)];
  if (!had || !has) return patchOf(from, to);
  const isNeeded = !had.fight && isRecord(has.fight) && !has.fight.result;
  const fight = isSameFight(had.fight, has.fight) ? had.fight : isNeeded ? has.fight : undefined;
  return patchOf(from, { ...to, haymaker: withoutUndefined({ ...has, fight, past: had.past }) });
}

/** The variables that the reader came to a visit with. They share objects with the visit's own. */
export const arrivalOf = (variables: Variables): Variables =>
  patched(withRecord(variables), recordIn(variables)?.arrival);
