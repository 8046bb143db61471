import type { Seat } from '../../kernel/fighter';
import { remembered } from '../../kernel/memo';
import type { Branch } from '../../kernel/solvable';
import type { Tactics } from '../../kernel/tactics';
import { branches, situationKey } from './branches';
import { damageChances, everyTotal } from './damage';
import { defenseOf } from './maneuvers';
import { options } from './options';
import { stepsToWall } from './room';
import { chanceToHit } from './to-hit';
import type { Config, Event, Item, State, View } from './types';

// A brawl is a race, so everything here is measured in turns gained on the other fighter.

/** How often the other fighter has picked each maneuver, recent picks counting most. */
type Habits = Record<string, number>;

const FADE = 0.95;
/** What a maneuver counts for before it has been seen. */
const OPEN_MIND = 0.8;
/** Even the last point of Health takes more than a turn to remove, as blows miss. */
const KNOCKOUT = 1.5;
/** The worth of each step between a fighter and their wall. */
const ELBOW_ROOM = 0.005;
/** This far ahead, it is better to finish the fight than to spend an item. */
const SAFE_LEAD = 2;
/** Options this close in worth are mixed, so that these tactics have fewer habits of their own. */
const CLOSE_CALL = 0.01;

/** The mean damage of a seat's best attack, against the other's defenses taken evenly. */
function bestMeanDamage(config: Config, state: State, seat: Seat): number {
  const ahead = { ...state, attacker: seat };
  const defenses = options(config, ahead, 1 - seat).map((id) => defenseOf(config, id));
  let most = 0;
  for (const id of options(config, ahead, seat)) {
    const attack = config.maneuvers[id];
    if (attack?.kind !== 'attack') continue;
    let total = 0;
    for (const defense of defenses) {
      const mean = damageChances(config, 1 - seat, attack, defense).reduce(
        (sum, chance, amount) => sum + chance * amount,
        0,
      );
      total += chanceToHit(config, state, seat, attack, defense) * mean;
    }
    most = Math.max(most, total / defenses.length);
  }
  return most;
}

/** Many exchanges lead to the same situation. */
function threat(config: Config, state: State, seat: Seat): number {
  return remembered(config, `threat ${seat} ${situationKey(config, state)}`, () => bestMeanDamage(config, state, seat));
}

interface Prospect extends Branch<State> {
  /** What the footing afterwards is worth to the attacker, if the fight goes on. */
  footing: number;
}

interface Outlook {
  /** By seat, the damage that a turn is worth. */
  pace: number[];
  /** By attack and defense, filled in as they are needed. */
  prospects: Record<string, Record<string, Prospect[]>>;
}

function outlookOf(config: Config, state: State): Outlook {
  return remembered(config, situationKey(config, state), () => {
    const level = { ...state, position: 0, penalty: [0, 0] };
    return { pace: [0, 1].map((seat) => threat(config, level, seat) || 1), prospects: {} };
  });
}

/** What an exchange is worth to the attacker. */
function worthOfExchange(view: View, { pace, prospects }: Outlook, attack: string, defense: string): number {
  const { config, attacker } = view;
  const defender = 1 - attacker;
  const health = view.health[defender];
  const ways = ((prospects[attack] ??= {})[defense] ??= branches(
    config,
    view,
    attacker ? [defense, attack] : [attack, defense],
  ).map((way) => ({
    ...way,
    footing:
      ELBOW_ROOM * (stepsToWall(config, way.state.position, attacker) - config.room) -
      threat(config, way.state, defender) / pace[defender],
  })));
  let worth = 0;
  for (const { chance, damage, footing } of ways) {
    for (let amount = 0; amount < damage.length; amount++) {
      const gain = amount < health ? amount / pace[attacker] + footing : health / pace[attacker] + KNOCKOUT - 1;
      worth += chance * damage[amount] * gain;
    }
  }
  return worth;
}

/** An item is kept until half its user's Health is gone and the race is in doubt. The other fighter attacks next. */
function worthOfItem({ config, attacker, health }: View, { pace }: Outlook, item: Item): number {
  const lost = config.fighters[attacker].health - health[attacker];
  const lead = health[attacker] / pace[1 - attacker] - health[1 - attacker] / pace[attacker];
  if (lost < health[attacker] || lead > SAFE_LEAD) return -Infinity;
  const healed = remembered(config, `heal ${item.id} ${lost}`, () => {
    let mean = 0;
    everyTotal(item.heal, (total, chance) => (mean += chance * Math.max(0, Math.min(lost, total))));
    return mean;
  });
  return healed / pace[1 - attacker] - 1;
}

/** Looks one exchange ahead by the real rules, expecting the other fighter to keep to their habits. */
export const shrewd: Tactics<View, Event, Habits> = {
  weigh(view, own, habits) {
    const { config, attacker } = view;
    const attacking = view.seat === attacker;
    const outlook = outlookOf(config, view);
    const isItem = (id: string): boolean => config.maneuvers[id]?.kind === 'item';
    const theirs = options(config, view, attacking ? 1 - attacker : attacker).filter((id) => !isItem(id));
    const counts = theirs.map((id) => OPEN_MIND + (habits?.[id] ?? 0));
    const seen = counts.reduce((sum, count) => sum + count, 0);

    const worths = own.map((id) => {
      if (isItem(id)) return worthOfItem(view, outlook, config.maneuvers[id] as Item);
      let worth = 0;
      theirs.forEach((other, index) => {
        const exchange = attacking
          ? worthOfExchange(view, outlook, id, other)
          : -worthOfExchange(view, outlook, other, id);
        worth += (exchange * counts[index]) / seen;
      });
      return worth;
    });
    const best = Math.max(...worths);
    return worths.map((worth) => (worth === best ? 1 : Math.exp((worth - best) / CLOSE_CALL)));
  },

  observe(habits, event, seat) {
    if (event.type !== 'attack') return habits;
    const faded: Habits = {};
    for (const id in habits) faded[id] = habits[id] * FADE;
    const picked = event.attacker === seat ? event.defense : event.attack;
    faded[picked] = (faded[picked] ?? 0) + 1;
    return faded;
  },
};
