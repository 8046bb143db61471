import type { Seat } from '../../kernel/fighter';
import { remembered } from '../../kernel/memo';
import type { Branch } from '../../kernel/solvable';
import { softmax, type Tactics } from '../../kernel/tactics';
import { chanceToHit, damageChances, everyTotal, stepsToWall } from './attack-rolls';
import type { Config, Event, Item, State, View } from './brawl-types';
import { branches, situationKey } from './exchange';
import { defenseOf } from './maneuvers';
import { options } from './usable-maneuvers';

// Whoever first removes the other's Health wins, so everything here is measured in turns gained on the other fighter.

/** How often the other fighter has picked each maneuver, recent picks counting most. */
type Habits = Record<string, number>;

const HABIT_DECAY = 0.95;
/** What a maneuver counts for before it has been seen. */
const UNSEEN_COUNT = 0.8;
/** Even the last point of Health takes more than a turn to remove, as blows miss. */
const KNOCKOUT = 1.5;
/** The worth of each step between a fighter and their wall. */
const STEP_FROM_WALL = 0.005;
/** This far ahead, it is better to finish the fight than to spend an item. */
const SAFE_LEAD = 2;
/** Options this close in worth are mixed, so that these tactics have fewer habits of their own. */
const TEMPERATURE = 0.01;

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
      const chances = damageChances(config, 1 - seat, attack, defense);
      const mean = chances.reduce((sum, chance, amount) => sum + chance * amount, 0);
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

interface ValuedBranch extends Branch<State> {
  /** What the position and penalties afterwards are worth to the attacker, if the fight goes on. */
  positionValue: number;
}

interface Lookahead {
  /** By seat, the damage that a turn is worth. */
  damagePerTurn: number[];
  /** By attack and defense, filled in as they are needed. */
  outcomes: Record<string, Record<string, ValuedBranch[]>>;
}

function lookaheadOf(config: Config, state: State): Lookahead {
  return remembered(config, situationKey(config, state), () => {
    const level = { ...state, position: 0, penalty: [0, 0] };
    return { damagePerTurn: [0, 1].map((seat) => threat(config, level, seat) || 1), outcomes: {} };
  });
}

/** What an exchange is worth to the attacker. */
function worthOfExchange(view: View, { damagePerTurn, outcomes }: Lookahead, attack: string, defense: string): number {
  const { config, attacker } = view;
  const defender = 1 - attacker;
  const health = view.health[defender];
  const valued = (branch: Branch<State>): ValuedBranch => {
    const room = STEP_FROM_WALL * (stepsToWall(config, branch.state, attacker) - config.room);
    return { ...branch, positionValue: room - threat(config, branch.state, defender) / damagePerTurn[defender] };
  };
  const choices = attacker ? [defense, attack] : [attack, defense];
  const ways = ((outcomes[attack] ??= {})[defense] ??= branches(config, view, choices).map(valued));
  let worth = 0;
  for (const { chance, damage, positionValue } of ways) {
    for (let amount = 0; amount < damage.length; amount++) {
      const gain =
        amount < health
          ? amount / damagePerTurn[attacker] + positionValue
          : health / damagePerTurn[attacker] + KNOCKOUT - 1;
      worth += chance * damage[amount] * gain;
    }
  }
  return worth;
}

/** An item is kept until half its user's Health is gone and the result is in doubt. The other fighter attacks next. */
function worthOfItem({ config, attacker, health }: View, { damagePerTurn }: Lookahead, item: Item): number {
  const lost = config.fighters[attacker].health - health[attacker];
  const lead = health[attacker] / damagePerTurn[1 - attacker] - health[1 - attacker] / damagePerTurn[attacker];
  if (lost < health[attacker] || lead > SAFE_LEAD) return -Infinity;
  const healed = remembered(config, `heal ${item.id} ${lost}`, () => {
    let mean = 0;
    everyTotal(item.heal, (total, chance) => (mean += chance * Math.max(0, Math.min(lost, total))));
    return mean;
  });
  return healed / damagePerTurn[1 - attacker] - 1;
}

/** Looks one exchange ahead by the real rules, expecting the other fighter to keep to their habits. */
export const shrewd: Tactics<View, Event, Habits> = {
  weigh(view, own, habits) {
    const { config, attacker } = view;
    const attacking = view.seat === attacker;
    const lookahead = lookaheadOf(config, view);
    const rival = attacking ? 1 - attacker : attacker;
    const theirs = options(config, view, rival).filter((id) => config.maneuvers[id]?.kind !== 'item');
    const counts = theirs.map((id) => UNSEEN_COUNT + (habits?.[id] ?? 0));
    const seen = counts.reduce((sum, count) => sum + count, 0);

    const worths = own.map((id) => {
      const maneuver = config.maneuvers[id];
      if (maneuver?.kind === 'item') return worthOfItem(view, lookahead, maneuver);
      let worth = 0;
      theirs.forEach((other, index) => {
        const exchange = attacking
          ? worthOfExchange(view, lookahead, id, other)
          : -worthOfExchange(view, lookahead, other, id);
        worth += (exchange * counts[index]) / seen;
      });
      return worth;
    });
    return softmax(worths, TEMPERATURE);
  },

  observe(habits, event, seat) {
    if (event.type !== 'attack') return habits;
    const decayed: Habits = {};
    for (const id in habits) decayed[id] = habits[id] * HABIT_DECAY;
    const picked = event.attacker === seat ? event.defense : event.attack;
    decayed[picked] = (decayed[picked] ?? 0) + 1;
    return decayed;
  },
};
