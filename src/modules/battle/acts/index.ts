import type { Seat } from '../../../kernel/fighter';
import { LIMITS } from '../../../kernel/limits';
import { Mistake } from '../../../kernel/mistake';
import type { Options } from '../../../kernel/options';
import { pronounForms } from '../../../kernel/pronouns';
import type { Means, Position, SkillTest, StoryActs } from '../../../kernel/story-acts';
import { startSentence, type Say } from '../../../kernel/words';
import { meanOf, distributionOf } from '../../../formula/distribution';
import { preview, runWithTrace } from '../../../formula/trace';
import { configure, extended } from '../configure';
import { rulebookOf } from '../definitions/compile-rulebook';
import { Compiler } from '../definitions/compiler';
import { houseRules } from '../definitions/house-rules';
import type { Event } from '../events';
import { carriedBy } from '../outcome';
import type { Battle } from '../rulebook';
import { scopeIn, STEADY_DICE, work } from '../scope';
import { muster, suppliesIn } from '../start';
import { HEALTH } from '../stats';
import { PLAIN_ATTACK } from '../tables';
import { cardOf } from '../telling/card';
import { cast, Voice } from '../telling/voice';
import { applyEffects, summon } from '../turn/effects';
import { enter, hasRoom } from '../turn/enter';
import { tellingOfPhases } from '../turn/phases';
import { changePool, decide } from '../turn/pools';
import { affinityTo, afterAffinity } from '../turn/roll-blow';
import type { Config, State } from '../types';

type Here = Position<Config, State>;
type Lent = Pick<Means<Event>, 'read' | 'definitions'> & Partial<Means<Event>>;

const BY_THE_STORY = { story: true } as const;

/** Readies a position for options that its battle did not know of when it began. */
function prepared<Made>(
  here: Here,
  options: Options,
  means: Lent,
  compile: (compiler: Compiler) => Made,
): [Battle, Made] {
  here.config = extended(here.config, means.definitions, options);
  const book = rulebookOf(here.config);
  const compiler = new Compiler(here.config);
  const { state } = here;
  let made: Made;
  try {
    made = compile(compiler);
  } catch (error) {
    // For a fighter who is in no fight, the rules are a guess.
    if (error instanceof Mistake && error.facts.code === 'unknown-name' && state.fighters.length === 1)
      error.message += ` This is under rules "${here.config.id}". If others are meant, give rules.`;
    throw error;
  }
  const asked = [
    ...book.asks.filter((expression) => !(expression in state.story)),
    ...compiler.made.flatMap(({ asks }) => asks),
  ];
  state.story = {
    ...state.story,
    ...Object.fromEntries(asked.map((expression) => [expression, means.read(expression)])),
  };
  state.supplies = { ...suppliesIn(book, state.story), ...state.supplies };
  return [{ book, state, dice: means.dice ?? STEADY_DICE, emit: means.emit }, made];
}

/** Armor does not stop the story's damage, but resistance does. Its healing reaches the fallen. */
function affect(here: Here, seat: Seat, options: Options, means: Means<Event>): void {
  const [battle, effects] = prepared(here, options, means, (compiler) => compiler.effects(options));
  const scope = scopeIn(battle, seat);
  tellingOfPhases(battle, () => {
    if (effects.damage) {
      const damage = afterAffinity(
        Math.max(0, work(battle, 'damage', effects.damage, scope)),
        affinityTo(scope, effects.type),
      );
      changePool(battle, seat, HEALTH, -damage, BY_THE_STORY);
    }
    applyEffects(battle, scope, [seat, seat], effects, BY_THE_STORY, { resisted: false, revives: true });
    summon(battle, seat, effects);
  });
}

function join(here: Here, who: Seat | string, beside: Seat, means: Means<Event>): void {
  const [battle] = prepared(here, typeof who === 'string' ? { summons: who } : {}, means, () => undefined);
  const { state } = battle;
  const { side } = state.fighters[beside];
  const fighter = typeof who === 'number' ? state.fighters[who] : undefined;
  if (fighter?.side === side && fighter.presence === 'in') return;
  if (!hasRoom(state, side)) throw new Mistake(`That side is full. A side has at most ${LIMITS.side} standing.`);
  if (typeof who === 'string') {
    const target = enter(
      battle,
      here.config.kinds.findIndex(({ id }) => id === who),
      side,
    );
    return means.emit({ type: 'summons', actor: beside, target });
  }
  const returns = fighter?.side === side;
  Object.assign(state.fighters[who], { side, presence: 'in', windup: null, lastTarget: -1 });
  means.emit(
    returns ? { type: 'summons', actor: beside, target: who } : { type: 'changes-side', actor: who, target: beside },
  );
  decide(state, 'left');
}

function test(here: Here, seat: Seat, options: Options, means: Means<Event>, say: Say): SkillTest {
  const [battle, { formula, costs }] = prepared(here, options, means, (compiler) => ({
    formula: compiler.formula('test', options.test, 'own', 'test'),
    costs: compiler
      .amounts(options, 'cost', 'own')
      .map((cost) => ({ ...cost, amount: compiler.steady('cost', cost.amount) })),
  }));
  const { root } = formula;
  if (root.tree.type !== 'call' || !/^([<>=!]=?|and|or|not|brackets)$/.test(root.tree.operator)) {
    throw new Mistake(`test: "${formula.text}" compares nothing. Write what must hold, as in "2d6 <= luck".`);
  }
  const voice = new Voice(here.config, { say, names: [] });
  const scope = scopeIn(battle, seat);
  const prices = costs.map(({ stat, amount }) => ({ stat, amount: Math.max(0, amount.run(scope)) }));
  const needs = voice.working(preview(formula, scope));
  const { name, pronouns } = cast(here.config, here.state, say)[seat];
  const other = pronounForms(pronouns)[0] === 'you' ? undefined : name;
  return {
    other,
    chance: meanOf(distributionOf(formula, scope)),
    needs,
    cost: voice.list(
      prices.map(({ stat, amount }) => voice.say('cost', { amount, stat: voice.stat(battle.book.stats[stat].id) })),
    ),
    roll() {
      [scope.kept, scope.faces] = [[], []];
      const { result, terms } = runWithTrace(formula, scope);
      const total = Math.floor((root.parts.find(({ random }) => random) ?? root.parts[0]).run(scope));
      for (const { stat, amount } of prices) changePool(battle, seat, stat, -amount, BY_THE_STORY);
      const faces = terms.flatMap((term) => (typeof term === 'object' && 'faces' in term ? term.faces : []));
      const isPlainSum = faces.reduce((sum, face) => sum + face, 0) === total;
      const working = voice.say(`test.${!faces.length ? 'needed' : isPlainSum ? 'rolled' : 'adjusted'}`, {
        name: startSentence(other ?? voice.say('you')),
        faces: voice.list(faces.map(String)),
        total,
        needs,
      });
      return { passed: result !== 0, total, working };
    },
  };
}

export const storyActs: StoryActs<Config, State, Event> = {
  alone(setup, { dice, emit, read }) {
    // Their maneuvers play no part, and may belong to other rules.
    const [fighter] = setup.fighters;
    const { stats } = houseRules(String(setup.options.rules), setup.definitions);
    const isPlain = (keyword: string): boolean =>
      PLAIN_ATTACK.includes(keyword) && !stats.some(({ id }) => id === keyword);
    const given = Object.entries(fighter.given ?? {}).filter(
      ([keyword]) => !/^(bonus|drops)$/.test(keyword) && !isPlain(keyword),
    );
    const unarmed = { ...fighter, given: { ...Object.fromEntries(given), attacks: [] } };
    const config = configure(String(setup.options.rules), { ...setup, fighters: [unarmed] });
    const story = Object.fromEntries(rulebookOf(config).asks.map((expression) => [expression, read(expression)]));
    return { config, state: muster(config, dice, emit, story).state };
  },
  carried: ({ config, state }) => carriedBy(rulebookOf(config), state, state.fighters[0], true),
  card: ({ config, state }, seat, say) =>
    cardOf(rulebookOf(config), state, state.fighters[seat], new Voice(config, { say, names: [] })),
  affect,
  join,
  end({ state }, side, reason) {
    state.ending = { side, reason, settled: false };
  },
  holds({ config, state }, when, means) {
    const [battle, formula] = prepared({ config, state: { ...state } }, { when }, means, (compiler) =>
      compiler.condition({ when }, 'own'),
    );
    return Boolean(formula?.run(scopeIn(battle, 0)));
  },
  test,
};
