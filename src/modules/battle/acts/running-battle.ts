import { compileFor, readAll } from '../../../character/compile-for';
import { scopeIn, STEADY_DICE } from '../../../character/scope';
import { copy } from '../../../kernel/json';
import type { ActContext, Position } from '../../../kernel/story-acts';
import { rulebookOf } from '../definitions/compile-rulebook';
import { Gatherer } from '../definitions/gather';
import type { BattleEvent } from '../events';
import type { Battle } from '../rulebook';
import { suppliesIn } from '../start';
import { BattleScene } from '../turn/battle-scene';
import type { Config, State } from '../types';

type Context = Pick<ActContext<BattleEvent>, 'read' | 'definitions'> & Partial<ActContext<BattleEvent>>;

/** The battle at a position, which first takes in the definitions and story values that it did not begin with. */
export function runningBattle(
  position: Position<Config, State>,
  { definitions, read, dice = STEADY_DICE, emit }: Context,
  gather: (gatherer: Gatherer) => void,
): Battle {
  const wider = copy(position.config);
  gather(new Gatherer(wider, definitions));
  // The same config keeps its compiled rulebook.
  if (JSON.stringify(wider) !== JSON.stringify(position.config)) position.config = wider;
  const book = rulebookOf(position.config);
  const { state } = position;
  const unread = book.asks.filter((expression) => !(expression in state.story));
  state.story = { ...state.story, ...readAll(unread, read) };
  state.supplies = { ...suppliesIn(book, state.story), ...state.supplies };
  return new BattleScene(book, state, dice, emit);
}

/** Whether an interrupt's condition holds. It changes nothing. */
export function holds({ config, state }: Position<Config, State>, when: string, context: Context): boolean {
  const battle = runningBattle({ config, state: { ...state } }, context, (gatherer) => gatherer.mentions({ when }));
  const condition = compileFor(battle, context.read, (compiler) => compiler.condition({ when }, 'own'));
  return Boolean(condition?.run(scopeIn(battle, 0)));
}
