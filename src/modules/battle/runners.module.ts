/** `flees`: a condition under which the computer has a fighter run. They are then `gone`, with Health left. */
import { isStanding } from '../../character/character';
import { withinDefinition, type DefinitionCompiler } from '../../character/compiler';
import { scopeOf } from '../../character/scope';
import { startSentence } from '../../kernel/words';
import { register } from '../../play/app';
import type { Packing } from '../../play/module';
import { FIELD_OPTIONS, FIELD_RULES } from './field';
import { kindsReading } from './fighter-options';
import { playerOf } from './outcome';
import type { FieldRule, Rulebook } from './rulebook';
import { beatOf } from './telling/battle-wording';
import { addLabels } from './telling/words';
import { anyFoeOf, endIfDecided } from './turn/battle-scene';
import type { Battler, Config, State } from './types';

const RUN = '-run';

function runners(compiler: DefinitionCompiler<Config>): FieldRule | undefined {
  const { config } = compiler;
  const conditions = kindsReading(config, 'flees').map(({ id, options }) =>
    withinDefinition('fighter', id, () => compiler.condition(options, 'own', 'flees')),
  );
  if (!conditions.some(Boolean)) return undefined;

  const isComputers = (fighter: Battler): boolean => (playerOf(config, fighter) ?? Infinity) >= (config.humans ?? 1);

  const isLeaving = (book: Rulebook, state: State, fighter: Battler): boolean =>
    isStanding(fighter) &&
    Boolean(conditions[fighter.kind]?.run(scopeOf(book, state, fighter))) &&
    isComputers(fighter);

  return {
    isLeaving,
    canWin: true,
    options: (book, state, seat, usual) => (isLeaving(book, state, state.fighters[seat]) ? [RUN] : usual),
    take({ state, emit }, actor, option) {
      if (option !== RUN) return false;
      state.fighters[actor].presence = 'gone';
      emit?.({ type: 'runs', actor, target: anyFoeOf(state, actor) });
      endIfDecided(state, 'left');
      return true;
    },
    show({ cards }, book, state, wording) {
      state.fighters.forEach((fighter, seat) => {
        if (!state.ending && isLeaving(book, state, fighter)) cards[seat].states.unshift(wording.say('fleeing'));
      });
    },
    describe(event, wording) {
      if (event.type !== 'runs') return undefined;
      return {
        ...beatOf(wording.fact('runs', event), wording.moment('flees', event)),
        footing: { seat: event.actor, isStanding: false },
      };
    },
    rules: (wording, { fighters }, phrase) =>
      conditions.map((condition, kind) => {
        const names = fighters.flatMap((each, seat) =>
          each.kind === kind && isComputers(each) ? wording.name(seat) : [],
        );
        if (!condition || !names.length) return false;
        const values = { names: wording.list(names), formula: phrase(condition) };
        return startSentence(wording.say(condition.names.length ? 'rules.runs' : 'rules.may-run', values));
      }),
    terms: (wording) => [{ term: wording.say('fleeing'), meaning: wording.say('about.fleeing') }],
  };
}

FIELD_OPTIONS.fighter.flees = { type: 'condition' };
FIELD_RULES.push(runners);

const words = addLabels({
  fleeing: 'Fleeing',
  'about.fleeing': 'They will run on their turn. One who gets away has not fallen, and drops nothing.',
  'summary.runs': '{who} {run/runs} away.',
  'rules.runs': '{names}: will run away once {formula}.',
  'rules.may-run': '{names}: may run away.',
});

export default register({ words });

export const packing: Packing = { pastedIn: ['battles'], signs: /\bflees\b/ };
