import { fighterBetweenFights, sceneBetweenFights } from '../../../character/between-fights';
import { compileFor } from '../../../character/compile-for';
import { BY_THE_STORY } from '../../../character/events';
import type { Scene } from '../../../character/rules';
import { scopeIn } from '../../../character/scope';
import { skillTest } from '../../../character/skill-test';
import type { Seat } from '../../../kernel/fighter';
import { LIMITS } from '../../../kernel/limits';
import { Mistake } from '../../../kernel/mistake';
import type { Options } from '../../../kernel/options';
import type { ActContext, StoryActs } from '../../../kernel/story-acts';
import { emptyConfig } from '../configure';
import { compileEffects } from '../definitions/compile-maneuver';
import { rulebookOf } from '../definitions/compile-rulebook';
import { Gatherer } from '../definitions/gather';
import { EFFECTS } from '../effects';
import type { BattleEvent } from '../events';
import type { Effects, Hit } from '../rulebook';
import { PLAIN_ATTACK } from '../tables';
import { BattleWording } from '../telling/battle-wording';
import { battlerCard } from '../telling/present';
import { changeCharacter } from '../turn/apply-effects';
import { endIfDecided } from '../turn/battle-scene';
import { enter, hasRoom } from '../turn/enter';
import { withPhaseEvents } from '../turn/phases';
import { settle } from '../turn/round';
import type { Config, State } from '../types';
import { holds, runningBattle } from './running-battle';

type Acts = StoryActs<Config, State, BattleEvent>;

/** The part of `<<affect>>` that needs no fight. Its healing reaches the fallen. */
function affectCharacter(scene: Scene, seat: Seat, effects: Effects): Hit {
  const hit: Hit = { actor: seat, target: seat, scope: scopeIn(scene, seat), cause: BY_THE_STORY, resisted: false };
  for (const each of effects.hooks) each.onWound?.(scene, hit);
  changeCharacter(scene, effects, hit);
  return hit;
}

const effectsFor = (scene: Scene, options: Options, { read }: Pick<ActContext, 'read'>): Effects =>
  compileFor(scene, read, (compiler) => compileEffects(compiler, options));

const betweenFights: Acts['betweenFights'] = (rules, { id, given = {}, pronouns }, options, context) => {
  const config = emptyConfig(rules, context.definitions);
  // Their attacks play no part, and may belong to other rules.
  const isOfAttacks = (keyword: string): boolean =>
    ['bonus', 'drops', ...PLAIN_ATTACK].includes(keyword) && config.stats.every((stat) => stat.id !== keyword);
  const own = Object.fromEntries(Object.entries(given).filter(([keyword]) => !isOfAttacks(keyword)));
  const gatherer = new Gatherer(config, context.definitions);
  gatherer.mentions(config.rules);
  gatherer.kind(id, { ...own, attacks: [], pronouns });
  gatherer.mentions(options);
  const scene = sceneBetweenFights(config, context, config.rules.order);
  return fighterBetweenFights(scene, options, context.read, () =>
    affectCharacter(scene, 0, effectsFor(scene, options, context)),
  );
};

const affect: Acts['affect'] = (position, seat, options, context) => {
  const battle = runningBattle(position, context, (gatherer) => gatherer.mentions(options));
  const effects = effectsFor(battle, options, context);
  withPhaseEvents(battle, () => {
    const hit = affectCharacter(battle, seat, effects);
    for (const each of effects.hooks) each.afterHit?.(battle, hit);
    for (const each of effects.hooks) each.afterManeuver?.(battle, seat);
  });
  if (!battle.state.opened) settle(battle);
};

const join: Acts['join'] = (position, who, beside, context) => {
  const battle = runningBattle(position, context, (gatherer) => typeof who === 'string' && gatherer.kind(who));
  const { book, state } = battle;
  const { side } = state.fighters[beside];
  const fighter = typeof who === 'number' ? state.fighters[who] : undefined;
  if (fighter?.side === side && fighter.presence === 'in') return;
  if (!hasRoom(state, side)) throw new Mistake(`That side is full. A side has at most ${LIMITS.side} standing.`);
  if (typeof who === 'string') {
    const kind = book.kinds.findIndex(({ id }) => id === who);
    return context.emit({ type: 'summons', actor: beside, target: enter(battle, kind, side) });
  }
  const returns = fighter?.side === side;
  Object.assign(state.fighters[who], { side, presence: 'in', windup: null, lastTarget: -1 });
  context.emit(
    returns ? { type: 'summons', actor: beside, target: who } : { type: 'changes-side', actor: who, target: beside },
  );
  endIfDecided(state, 'left');
  if (!state.opened) settle(battle);
};

export const storyActs: Acts = {
  needsFight: EFFECTS.flatMap((effect) => (effect.affect === 'in-fight' ? effect.keyword : [])),
  betweenFights,
  card: ({ config, state }, seat, say) =>
    battlerCard(rulebookOf(config), state, state.fighters[seat], new BattleWording(config, { say, names: [] })),
  affect,
  join,
  end({ state }, side, reason) {
    state.ending = { side, reason, settled: false };
  },
  holds,
  test(position, seat, options, context, say) {
    const battle = runningBattle(position, context, (gatherer) => gatherer.mentions(options));
    return skillTest(battle, seat, options, context.read, say);
  },
};
