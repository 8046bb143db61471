/** What each name in a formula stands for. */
import type { Bindings, Reader } from '../formula/compile';
import { withoutNumber } from '../kernel/fighter';
import { getOwn } from '../kernel/json';
import { Mistake } from '../kernel/mistake';
import { unknownName } from '../kernel/unknown-name';
import {
  amountIn,
  countStanding,
  HEALTH,
  keyOf,
  STOCK_STATUSES,
  type Character,
  type CharacterConfig,
} from './character';
import { parseIds } from './lists';
import type { Scope } from './rules';
import { countsAs, losesTurns, maximumOf, stacksOf, statOf } from './stats';

/** What a formula can know: its owner alone; a target too; or also the present blow or saving throw. */
export type Reach = 'own' | 'aimed' | 'blow' | 'save';

type OfFighter = (scope: Scope, fighter: Character) => number;

const ALWAYS: Record<string, Reader<Scope>> = {
  round: ({ state }) => (state.turns ?? 0) + 1,
  allies: ({ state, actor }) => countStanding(state, actor.side),
  foes: ({ state, actor }) => countStanding(state, 1 - actor.side),
  'flee-failures': ({ state }) => state.fleeFailures ?? 0,
};

const OF_A_BLOW: Record<string, Reader<Scope>> = {
  roll: ({ roll }) => roll,
  against: ({ against }) => against,
  bonus: ({ bonus }) => bonus,
  damage: ({ damage }) => damage,
  critical: ({ critical }) => critical,
  hit: ({ hit }) => hit,
};

const OF_A_SAVE: Record<string, Reader<Scope>> = {
  stat: ({ stat }) => stat,
  difficulty: ({ difficulty }) => difficulty,
};

const FACTS: Record<Reach, Record<string, Reader<Scope>>> = {
  own: ALWAYS,
  aimed: ALWAYS,
  blow: { ...ALWAYS, ...OF_A_BLOW },
  save: { ...ALWAYS, ...OF_A_SAVE },
};

/** No stat can be called one of these. */
export const RESERVED = [
  ...Object.keys(ALWAYS),
  ...'roll bonus damage critical streak has stacks counts-as loses-turns save-of actor target'.split(' '),
];

function namesOfFighters({ stats }: CharacterConfig): Record<string, OfFighter> {
  const names: Record<string, OfFighter> = {
    streak: (_, fighter) => fighter.streak ?? 0,
    'loses-turns': (scope, fighter) => Number(losesTurns(scope, fighter)),
  };
  const add = (id: string, stat: number): void => {
    if (!stats[stat].pool) names[id] = (scope, fighter) => statOf(scope, fighter, stat);
    else {
      names[id] = ({ book }, fighter) => amountIn(book, fighter, stat);
      names[`max-${id}`] = (scope, fighter) => maximumOf(scope, fighter, stat);
    }
  };
  add('health', HEALTH);
  stats.forEach(({ id }, stat) => add(id, stat));
  return names;
}

/** The ids in the brackets of a name that takes any number of them. */
function idsIn(name: string, argument: string | undefined, kind: string, known: string[]): string[] {
  const ids = parseIds(argument);
  if (!ids.length) throw new Mistake(`${name} needs the id of a ${kind}, as in ${name}('${known[0]}').`);
  const stray = ids.find((id) => !known.includes(id));
  if (stray) throw unknownName(kind, stray, known);
  return ids;
}

/** `variable` knows the story variables that the rules themselves change, and `fixed` the stats that never vary. */
export function bindingsFor(
  config: CharacterConfig,
  reach: Reach,
  variable: Bindings<Scope>['variable'],
  fixed: ReadonlyMap<string, number>,
): Bindings<Scope> {
  const ofFighters = namesOfFighters(config);
  const facts = FACTS[reach];
  const owned = [...Object.keys(ofFighters), 'has', 'stacks', 'counts-as'];
  const isSaveOf = (name: string): boolean => reach === 'save' && name === 'save-of';
  const isFighter = (owner: string): boolean => [owner, withoutNumber(owner)].some((id) => config.named.includes(id));
  const split = (name: string): [owner: string, own: string] => {
    const dot = name.indexOf('.');
    return dot < 0 ? ['actor', name] : [name.slice(0, dot), name.slice(dot + 1)];
  };

  function readerOfFighter(name: string, argument?: string): OfFighter | number {
    if (name === 'counts-as') {
      const ids = idsIn(name, argument, 'stock status', Object.keys(STOCK_STATUSES));
      if (!Object.values(config.statuses).some(({ stock }) => ids.includes(String(stock)))) return 0;
      return (scope, fighter) => Number(countsAs(scope, fighter, ids));
    }
    if (name !== 'has' && name !== 'stacks') {
      if (argument !== undefined) throw new Mistake(`${name} takes nothing in brackets. Remove them.`);
      return fixed.get(name) ?? ofFighters[name];
    }
    if (argument === undefined) throw new Mistake(`${name} needs the id of a status, as in ${name}('poison').`);
    if (!getOwn(config.statuses, argument)) throw unknownName('status', argument, Object.keys(config.statuses));
    const most = name === 'has' ? 1 : Infinity;
    return (scope, fighter) => Math.min(most, stacksOf(scope, fighter, argument));
  }

  return {
    variable,
    has(name) {
      const [owner, of] = split(name);
      if (getOwn(FACTS.blow, name) || getOwn(facts, name) || isSaveOf(name)) return true;
      return owned.includes(of) && (owner === 'actor' || owner === 'target' || isFighter(owner));
    },
    near(typed) {
      const owners = typed.includes('.')
        ? ['actor', 'target', ...config.named, ...config.kinds.map(({ id }) => id)]
        : [];
      return [...owned, ...Object.keys(facts), ...owners.flatMap((owner) => owned.map((name) => `${owner}.${name}`))];
    },
    reader(name, argument) {
      if (isSaveOf(name)) {
        const stats = config.stats.map(({ id }) => id);
        const ids = idsIn(name, argument, 'stat', stats);
        return ({ savedWith }) => Number(ids.includes(stats[savedWith]));
      }
      const [owner, of] = split(name);
      if (!owned.includes(of)) {
        const fact = getOwn(facts, name);
        if (!fact) throw new Mistake(`${name} is a fact of a blow, and there is no blow here. Use a stat instead.`);
        if (argument !== undefined) throw new Mistake(`${name} takes nothing in brackets. Remove them.`);
        return fact;
      }
      const read = readerOfFighter(of, argument);
      if (owner === 'target' && reach === 'own')
        throw new Mistake(`There is no target here, for ${name}. A bare name is the owner's: ${of}.`);
      if (owner === 'actor') return typeof read === 'number' ? read : (scope) => read(scope, scope.actor);
      if (owner === 'target') return typeof read === 'number' ? read : (scope) => read(scope, scope.target);
      // One who is not in the fight has nothing.
      return (scope) => {
        const fighter = scope.state.fighters.find((each) => keyOf(scope.book.config, each) === owner);
        return !fighter ? 0 : typeof read === 'number' ? read : read(scope, fighter);
      };
    },
  };
}
