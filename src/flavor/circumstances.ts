import type { Moment } from '../kernel/beat';
import type { Person, Seat } from '../kernel/fighter';

/** What flavor knows of a fight, beyond the moment. */
export interface Circumstances {
  rules: string;
  /** By seat. */
  people: Person[];
  /** The seats that have neither fallen nor left. Without it, all are standing. */
  standing?: readonly Seat[];
  scene?: string;
  encounter?: string;
  setting?: string;
  /** The names of the topics that the reader has muted. */
  muted: readonly string[];
  turn: number;
}

/** Every tag that holds, the moment's own name first. */
export function tagsThatHold(moment: Moment, { rules, people, scene, encounter, setting }: Circumstances): string[] {
  const prefixed = (prefix: string, ...names: (string | undefined)[]): string[] =>
    names.flatMap((name) => (name ? `${prefix}-${name}` : []));
  const actor = people[moment.actor ?? -1];
  const target = people[moment.target ?? -1];
  return [
    moment.name,
    ...Object.values(moment.tags ?? {}).flat(),
    ...(encounter ? [encounter] : []),
    ...prefixed('by', actor?.id, actor?.like),
    ...prefixed('on', target?.id, target?.like),
    ...prefixed('in', scene),
    ...prefixed('rules', rules),
    ...prefixed('setting', setting),
  ].map(asTag);
}

/** Tags ignore case and cannot hold a space, so the scene "Wine Cellar" is `in-wine-cellar`. */
export const asTag = (name: string): string => name.normalize().trim().toLowerCase().replace(/\s+/g, '-');
