/** Health that is a story variable, under rules that know only a maximum and wounds. */
import { CARRIED_OPTIONS, readPoolAmounts } from '../../character/carried';
import { isVariable } from '../../formula/story-expression';
import type { FightEvent } from '../../kernel/fight';
import type { FightSetup, Seat } from '../../kernel/fighter';
import { LIMITS } from '../../kernel/limits';
import type { Game } from '../../kernel/match';
import { factsOf, messageOf, Mistake } from '../../kernel/mistake';
import { formulaOption, type Options } from '../../kernel/options';
import type { Ruleset } from '../../kernel/ruleset';
import { register, type App } from '../../play/app';
import { keepsPlainHealth } from '../../play/catalog';
import { define } from '../../play/define';
import { fighterOptions } from '../../play/definitions';
import type { Packing } from '../../play/module';
import type { SavedFight } from '../../play/saving/format';
import { loadTournament } from '../../play/saving/saved';
import { evaluateNumber } from '../../play/story-formula';

const highestIn = ({ highest }: Options): number => readPoolAmounts(highest).health ?? 0;

function healthVariable({ health }: Options): string | undefined {
  return typeof health === 'string' && isVariable(health) ? health : undefined;
}

/** `health` and `wounds` as numbers, for a fighter whose Health is a variable or a formula, or has a maximum apart. */
function plainHealth(app: App, id: string, given: Options): Options {
  const { health, 'max-health': max } = given;
  if (max === undefined && (typeof health !== 'string' || /^\d+$/.test(health))) return {};
  try {
    const start = Math.max(0, evaluateNumber(app, String(health ?? max)));
    const variable = healthVariable(given);
    const most = Math.max(
      1,
      max === undefined ? Math.max(start, variable ? highestIn(given) : 0) : evaluateNumber(app, String(max)),
    );
    return { health: most, wounds: Math.max(0, most - start) + (variable ? 0 : Number(given.wounds ?? 0)) };
  } catch (error) {
    throw new Mistake(`The fighter "${id}": health: ${messageOf(error)}`, factsOf(error));
  }
}

/** By seat, the variable that is each fighter's Health, and their maximum. */
function boundHealthOf(ruleset: Ruleset, { fighters }: FightSetup): SavedFight['bound'] {
  const variables = fighters.map(({ given = {} }) => (keepsPlainHealth(ruleset) ? healthVariable(given) : undefined));
  const shared = variables.find((variable, seat) => variable && variables.indexOf(variable) < seat);
  if (shared)
    throw new Mistake(
      `Two fighters are bound to ${shared}, and would share one Health. To give each a copy, leave out the quotes: health ${shared}.`,
    );
  const bound = variables.flatMap((variable, seat) =>
    variable ? { seat, variable, maximum: Number(fighters[seat].options.health) } : [],
  );
  return bound.length ? bound : undefined;
}

/** The events that write what a move has done to bound Health. A variable that is above the maximum stays as far above. */
function writesAfterMove(app: App, game: Game, fight: SavedFight): FightEvent[] {
  return healthChanges(app, game, fight).flatMap(([seat, change]) =>
    (fight.bound ?? [])
      .filter((each) => each.seat === seat)
      .map(({ variable }) => ({
        type: 'write',
        sets: { variable, value: Math.max(0, evaluateNumber(app, variable)) - change },
      })),
  );
}

/** By seat, how far the story has moved bound Health since the last choice. */
function healthChanges(app: App, { ruleset }: Game, { bound = [], match }: SavedFight): [Seat, number][] {
  return bound.flatMap(({ seat, variable, maximum }): [Seat, number][] => {
    const change =
      Math.max(0, Math.min(maximum, evaluateNumber(app, variable))) - ruleset.tally(match.state).health[seat];
    return change ? [[seat, change]] : [];
  });
}

/** So that a bound Health with no maximum keeps the highest that it has been. */
function keepHighest(app: App, { key, bound = [], people }: SavedFight): void {
  if (loadTournament(app, key)) return;
  for (const { seat, maximum } of bound.filter((each) => !each.seat)) {
    const given = fighterOptions(app, people[seat].id);
    if (given['max-health'] === undefined && maximum > highestIn(given))
      define(app, 'fighter', people[seat].id, { highest: { health: maximum } });
  }
}

const HEALTH = formulaOption(1, LIMITS.health);

export default register({
  options: { fighter: { health: HEALTH, 'max-health': HEALTH, highest: CARRIED_OPTIONS.highest } },
  resolveFighter: (app, ruleset, id, given) => (keepsPlainHealth(ruleset) ? plainHealth(app, id, given) : {}),
  validateFight: (_app, ruleset, setup) => void boundHealthOf(ruleset, setup),
  fightBegins: (_app, ruleset, setup) => ({ bound: boundHealthOf(ruleset, setup) }),
  healthChanges,
  writesAfterMove,
  fightEnds: keepHighest,
});

export const packing: Packing = {
  pastedIn: ['duels'],
  signsCountWith: ['brawl'],
  signs: /^fighter .*(max-health|\bhealth\s+(?!\s|\d+(\s|$)))/is,
};
