/** What the Rules button shows of a battle. */
import type { Formula } from '../../../character/rules';
import { scopeOf } from '../../../character/scope';
import type { Phrase } from '../../../character/wording';
import type { RulesText, Telling } from '../../../kernel/screen';
import { capitalise } from '../../../kernel/words';
import { rulebookOf } from '../definitions/compile-rulebook';
import { STOCK_RULESETS } from '../definitions/stock';
import { scopeFor } from '../preview';
import { rulesetEffectOptions } from '../tables';
import { aimDistribution } from '../turn/roll-blow';
import type { View } from '../types';
import { Terms } from './terms';

/** A row that is not worth a line. An effect's row gets one even as a plain number, unless that is 0. */
const isTrivial = (row: string, formula: Formula): boolean =>
  formula.root.tree.type === 'number'
    ? !(row in rulesetEffectOptions && formula.root.tree.value > 0)
    : !(row in rulesetEffectOptions) && formula.text === 'damage';

export function explain(config: View['config'], telling: Telling, { state }: View): RulesText {
  const book = rulebookOf(config);
  const terms = new Terms(book, state, telling);
  const { wording, explainer } = terms;
  const { say } = wording;
  const phrase = (formula: Formula): string => explainer.formula(formula);
  const section = (heading: string, ...lines: Phrase[]): RulesText['sections'][number] => ({
    heading: say(heading),
    lines: lines.flatMap((line) => line || []),
  });
  const ours = state.fighters.flatMap(({ side }, seat) => (side ? [] : seat));

  /** How often the tries of the reader's side come to this. */
  function shareOf(verdict: string): Phrase {
    const chances = ours
      .flatMap((seat) =>
        terms.maneuversOf(seat).flatMap((each) => (each.rolls && !each.on ? terms.attemptsOf(seat, each) : [])),
      )
      .map((attempt) => {
        const aims = aimDistribution(scopeFor(attempt), attempt.maneuver);
        return aims.values.reduce((sum, aim, place) => sum + (aim.verdict === verdict ? aims.chances[place] : 0), 0);
      });
    return chances.some(Boolean) && explainer.chance('rules.share', chances, { row: say(`row.${verdict}`) });
  }

  // These rows of d20 are too long to read as formulas.
  const inWords = (row: string, formula?: Formula): string | undefined =>
    formula?.text === STOCK_RULESETS.d20[row] ? wording.optional(`rules.d20.${row}`) : undefined;
  function lineOf([row, formula]: [string, Formula]): Phrase {
    if (isTrivial(row, formula)) return undefined;
    if (!telling.showDice) return inWords(row, formula) ?? ((row === 'critical' || row === 'fumble') && shareOf(row));
    const written = (): string => capitalise(say('rules.row', { row: say(`row.${row}`), formula: phrase(formula) }));
    return row === 'hit' ? written() : (inWords(row, formula) ?? written());
  }

  const fleers = ours.map((seat) => scopeOf(book, state, state.fighters[seat]));
  const sections = [
    section(
      'rules.goal',
      say('rules.win', { stat: wording.statAt(0) }),
      ...book.field.flatMap((rule) => rule.rules(wording, state, phrase)),
      !config.together &&
        config.entrants.length > 1 &&
        state.fighters.length - ours.length > 1 &&
        say('rules.one-by-one'),
      config.flee &&
        say(book.fleeChance.fixed === 100 ? 'rules.flee.sure' : 'rules.flee', {
          formula: explainer.amount(book.fleeChance, fleers),
        }),
      config.flee && book.partingBlow && say('rules.parting'),
    ),
    section(
      'rules.turn',
      book.clash
        ? say('rules.clash')
        : say(book.order.root.tree.type === 'number' ? 'rules.listed' : 'rules.order', { formula: phrase(book.order) }),
      say('rules.choose'),
      [...book.statuses.values()].some(({ turns, damage, heal }) => turns || damage || heal) && say('rules.statuses'),
    ),
    section(
      'rules.blow',
      [say('rules.figures'), !telling.showDice && say('rules.formulas')].filter(Boolean).join(' '),
      ...book.rows.map(lineOf),
      explainer.counted('rules.critical-dice', book.criticalDice, 2),
      // Each option that asks for a saving throw has its own copy of the row.
      book.formulas.some((each) => each !== book.save && each.text === book.save?.text) && inWords('save', book.save),
      [...book.maneuvers.values()].some(({ type }) => type) && say('rules.affinity'),
    ),
  ];
  return { sections, terms: terms.entries() };
}
