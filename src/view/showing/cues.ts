/** What an action does to each fighter, worked out from its moments and from the cards before and after it. */
import type { Acting, Deed } from '../../kernel/acting';
import type { Moment } from '../../kernel/beat';
import type { Seat } from '../../kernel/fighter';
import type { Card } from '../../kernel/screen';
import type { Step } from '../fight-page';

/** One fighter goes for another. */
export interface Strike {
  actor: Seat;
  target: Seat;
  effect: Acting;
  type?: string;
}

export interface Cue {
  seat: Seat;
  /** `touched` is any other change, such as a status. */
  kind: 'out' | 'critical' | 'hit' | 'heal' | 'miss' | 'touched';
  /** What it does to their Health. A last blow counts whole, as it does in the log. */
  change: number;
}

/** The moments that are blows, under any rules. */
const BLOWS = ['hit', 'absorbed', 'clash', 'take', 'miss'];
const isBlow = ({ name }: Moment): boolean => BLOWS.includes(name);

export function strikesOf({ deeds, moments }: Pick<Step, 'deeds' | 'moments'>): Strike[] {
  const deed = deeds.find(({ isWithin }) => !isWithin);
  const aimed = moments.filter((moment) => isBlow(moment) || (deed && /^(recover|revives|gains)$/.test(moment.name)));
  const pairs = aimed.flatMap(({ name, actor, target }): Partial<Deed>[] => {
    if (name === 'clash')
      return [
        { actor, target },
        { actor: target, target: actor },
      ];
    // A status is told of its bearer alone, and the other effects of a blow need no picture of their own.
    return BLOWS.includes(name) ? [{ actor, target }] : deed?.effect === 'glow' ? [{ actor: deed.actor, target }] : [];
  });
  const strikes = [...(pairs.length || !deed ? pairs : [deed]), ...deeds.filter(({ isWithin }) => isWithin)].flatMap(
    ({ actor, target }): Strike[] => {
      const own = deeds.find((each) => each.actor === actor);
      const effect = own?.effect ?? (deeds.length ? 'slash' : 'burst');
      return actor === undefined || target === undefined ? [] : [{ actor, target, effect, type: own?.type }];
    },
  );
  return [...new Map(strikes.map((strike) => [`${strike.actor} ${strike.target}`, strike])).values()];
}

const bearingOf = ({ effects = [] }: Card): string[] => effects.map(({ label, stacks }) => `${label} ${stacks}`);

export function cuesOf(before: Card[], after: Card[], moments: Moment[]): Cue[] {
  return after.flatMap((card, seat): Cue[] => {
    const was = before[seat] ?? card;
    const taken = moments.filter((moment) => isBlow(moment) && moment.target === seat);
    const landed = taken.filter(({ name }) => name !== 'miss');
    const dealt = landed.reduce((sum, { values }) => sum + (Number(values?.damage) || 0), 0);
    // Pips count the rounds that are won, and are not Health.
    const moved = card.meters[0]?.pips ? 0 : (card.meters[0]?.value ?? 0) - (was.meters[0]?.value ?? 0);
    const change = dealt ? -dealt : moved;
    const holds: [Cue['kind'], unknown][] = [
      ['out', card.out && !was.out],
      ['critical', landed.some(({ tags }) => tags?.critical?.length)],
      ['hit', change < 0 || landed.length],
      ['heal', change > 0],
      ['miss', taken.length],
      ['touched', !before[seat] || bearingOf(card).some((each) => !bearingOf(was).includes(each))],
    ];
    const kind = holds.find(([, held]) => held)?.[0];
    return kind ? [{ seat, kind, change }] : [];
  });
}

const LOUDEST_FIRST: Cue['kind'][] = ['critical', 'hit', 'heal', 'miss'];

/** A maneuver's own sound stands in place of any but a fall. */
export function soundsOf(cues: Cue[], deeds: Pick<Deed, 'sound'>[] = []): string[] {
  const kinds: Cue['kind'][] = cues.map(({ kind }) => (kind === 'out' ? 'hit' : kind));
  const own = deeds.flatMap(({ sound }) => sound ?? []);
  const usual = LOUDEST_FIRST.filter((kind) => kinds.includes(kind)).slice(0, 1);
  return [...(own.length ? own : usual), ...(cues.some(({ kind }) => kind === 'out') ? ['fall'] : [])];
}
