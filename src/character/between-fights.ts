/** A character who is in no fight. */
import { Mistake } from '../kernel/mistake';
import type { Options, OptionValue } from '../kernel/options';
import type { ActContext, FighterBetweenFights } from '../kernel/story-acts';
import { characterCard, peopleOf } from './card';
import { carriedChanges } from './carry-over';
import type { CharacterConfig } from './character';
import { compileSheet, compileStatuses, textVariablesOf } from './compile-characters';
import { readAll } from './compile-for';
import { DefinitionCompiler, withinDefinition } from './compiler';
import { addCharacter, emptyPools, startingStatuses } from './enter';
import type { CharacterRules, Scene } from './rules';
import { skillTest } from './skill-test';
import { Wording } from './wording';

/** A scene with just the first fighter of `config` in it. `order` is the ruleset's row, if it has one. */
export function sceneBetweenFights(
  config: CharacterConfig,
  { dice, emit, read }: ActContext,
  order?: OptionValue,
): Scene {
  const compiler = new DefinitionCompiler(config);
  const book: CharacterRules = {
    config,
    stats: config.stats,
    pools: config.stats.filter(({ pool }) => pool).length,
    statuses: compileStatuses(compiler),
    kinds: config.kinds.map(({ id, options }) =>
      withinDefinition('fighter', id, () => compileSheet(compiler, id, options)),
    ),
    supplies: [],
    // Its dice are drawn before a skill check's. Without them, a saved seed would give another roll.
    order:
      order === undefined
        ? undefined
        : withinDefinition('ruleset', config.id, () => compiler.formula('order', order, 'own')),
  };
  const asks = [...compiler.made.flatMap((formula) => formula.asks), ...book.kinds.flatMap(textVariablesOf)];
  const scene: Scene = { book, state: { fighters: [], story: readAll(asks, read), supplies: {} }, dice, emit };
  addCharacter(scene, {
    kind: 0,
    number: 1,
    side: 0,
    presence: 'in',
    pools: emptyPools(book),
    highest: emptyPools(book),
    kept: {},
    statuses: startingStatuses(book, 0),
  });
  return scene;
}

/** The character of such a scene, as the story's macros use them. `affect` applies `options` as effects. */
export function fighterBetweenFights(
  scene: Scene,
  options: Options,
  read: ActContext['read'],
  affect: () => void,
): FighterBetweenFights {
  const { book, state } = scene;
  const [fighter] = state.fighters;
  function namingTheRules<Result>(act: () => Result): Result {
    try {
      return act();
    } catch (error) {
      // For a fighter who is in no fight, the rules are a guess.
      if (error instanceof Mistake && error.facts.code === 'unknown-name')
        error.message += ` This is under rules "${book.config.id}". If others are meant, give rules.`;
      throw error;
    }
  }
  return {
    person: (say) => peopleOf(book, state, say)[0],
    card: (say) => characterCard(book, state, fighter, new Wording(book.config, { say, names: [] })),
    affect: () => namingTheRules(affect),
    test: (say) => namingTheRules(() => skillTest(scene, 0, options, read, say)),
    carried: () => carriedChanges(book, state, fighter, { wounds: true, allStatuses: true }),
  };
}
