/** A maneuver or a status in words, from the same formulas that it is played by. */
import type { Formula, Status } from '../../../character/rules';
import { scopeOf } from '../../../character/scope';
import type { Phrase } from '../../../character/wording';
import { distributionOf } from '../../../formula/distribution';
import type { Telling } from '../../../kernel/screen';
import { forecast } from '../forecast';
import { PARTS } from '../parts';
import { percentRange, range, readsTheBlow, scopeFor } from '../preview';
import type { Attempt, BattleScope, Effect, Maneuver, Rulebook } from '../rulebook';
import type { State } from '../types';
import type { BattleWording } from './battle-wording';
import { supplyPrice } from './choices';
import { formulaInWords, rangeInWords } from './formula-words';
import { statusFacts } from './status-facts';

export class Explainer {
  /** With no `telling` there is no fight to work formulas out for, and each is given as it is. */
  constructor(
    private readonly book: Rulebook,
    private readonly state: State,
    private readonly wording: BattleWording,
    private readonly telling?: Telling,
  ) {}

  formula({ root }: Formula): string {
    return formulaInWords(this.wording, this.state.story, root.tree, !this.telling?.showDice);
  }

  /** What it comes to in these scopes, unless `results` are given. Where neither tells, the formula stands. */
  amount(formula: Formula, scopes: BattleScope[] = [], results: number[] = []): string {
    const { book, state, wording, telling } = this;
    const written = (): string => this.formula(formula);
    if (!telling || (!results.length && (formula.isTest || readsTheBlow(formula)))) return written();
    const isOnlyDice = !formula.names.length && !formula.asks.length;
    const values = results.length
      ? results
      : (isOnlyDice ? [scopeOf(book, state, state.fighters[0])] : scopes).flatMap(
          (scope) => distributionOf(formula, scope).values,
        );
    if (!values.length) return written();
    const amount = rangeInWords(wording, range(values)).split('-').join('−');
    return telling.showDice && written() !== amount
      ? wording.say('about.worked-out', { amount, formula: written() })
      : amount;
  }

  /** A line with these chances as its `{percent}`, unless the author hides chances. */
  chance(key: string, chances: number[], values?: Record<string, string>): Phrase {
    if (!chances.length || this.telling?.hide?.includes('chances')) return undefined;
    const percent = rangeInWords(this.wording, percentRange(chances));
    return (
      (percent === '100' && this.wording.optional(`${key}-always`)) || this.wording.say(key, { percent, ...values })
    );
  }

  counted(key: string, count: number, least: number = 1): Phrase {
    return count >= least && count < Infinity && this.wording.say(key, { count });
  }

  /** There is an attempt for each of its users and targets, where figures can be given. */
  maneuver(maneuver: Maneuver, attempts: Attempt[] = []): string {
    const { book, state, wording, telling } = this;
    // A reaction's roll is not the one that the ruleset has a word for.
    const told = maneuver.changesWound ? new Explainer(book, state, wording.withPlainRoll(), telling) : this;
    return told.facts(maneuver, attempts);
  }

  private facts(maneuver: Maneuver, attempts: Attempt[]): string {
    const { wording } = this;
    const { save, on, when, rolls, changesWound } = maneuver;
    const given = this.book.config.maneuvers[maneuver.id] ?? {};
    const scopes = attempts.map(scopeFor);
    const phrase = (formula: Formula, results?: number[]): string => this.amount(formula, scopes, results);
    const effectsAfter = (part: Effect['rulesAfter']): Phrase[] =>
      maneuver.effects.flatMap((effect) => (effect.rulesAfter === part ? effect.rules(wording, phrase, attempts) : []));
    const pierces = given.harm === 'damage' && !changesWound && /armor/.test(String(this.book.config.rules.harm));
    const row = (name: 'roll' | 'hit' | 'harm'): Phrase =>
      given[name] !== undefined &&
      (name === 'hit' && maneuver.hit.fixed
        ? !lands && wording.say('about.sure')
        : name === 'harm' && pierces
          ? wording.say('about.pierces')
          : (!attempts.length || this.telling?.showDice) &&
            wording.row(name === 'hit' && changesWound ? 'test' : name, this.formula(maneuver[name])));
    const example = changesWound && attempts.length ? PARTS.reactions?.example(wording, attempts) : undefined;
    const lands =
      (rolls || save) &&
      this.chance(
        changesWound ? 'about.works' : save ? 'about.in-full' : 'about.lands',
        example?.chances ?? attempts.map((attempt) => forecast(attempt).chance),
      );
    const [damage, ...more] = effectsAfter('on');
    const price = supplyPrice(this.book, wording, maneuver);
    const does = wording.sentence([
      on && wording.say(`about.${on}`),
      lands,
      example?.text,
      lands && damage ? wording.say('about.for', { amount: damage }) : damage,
      ...more,
      this.counted('about.hits', maneuver.hits, 2),
      ...effectsAfter(undefined),
      !changesWound && (maneuver.damage || maneuver.changesTarget) && wording.optional(`about.${maneuver.target}`),
      save && wording.say('about.save', { formula: phrase(save.amount), stat: wording.statAt(save.stat) }),
      ...effectsAfter('save'),
      ...(['roll', 'hit', 'harm'] as const).map(row),
      ...effectsAfter('harm'),
      maneuver.show && wording.say('about.show'),
    ]);
    const limits = wording.sentence([
      ...maneuver.costs.map(({ stat, amount }) =>
        wording.say('about.cost', { formula: phrase(amount), stat: wording.statAt(stat) }),
      ),
      price && wording.say('about.supply', { price }),
      when?.names.length && wording.say('about.when', { formula: this.formula(when) }),
      this.counted('about.uses', maneuver.uses),
      this.counted('cost.cooldown', maneuver.cooldown),
      maneuver.windup && wording.say('about.windup'),
    ]);
    return [given.about || (!does && wording.say('about.none')), does, limits].filter(Boolean).join(' ');
  }

  /** `grants` are those of its maneuvers that are no secret. */
  status(status: Status, grants: string[] = status.grants): string {
    const { book, wording } = this;
    const phrase = (formula: Formula): string => this.amount(formula);
    const about =
      book.config.statuses[status.id].about ?? (book.save && wording.optional(`about.status.${status.stock}`));
    const does = wording.sentence([
      ...statusFacts(wording, status, phrase),
      ...grants.map((id) => wording.say('about.grants', { maneuver: wording.maneuver(id) })),
    ]);
    const lasts = wording.sentence([
      this.counted('about.turns', status.turns),
      this.counted('about.stacks', status.stacks, 2),
      ...book.statusEffects[status.id].flatMap(({ rules }) => rules(wording, phrase, [])),
      status.until && wording.say(`about.${status.until}`),
      status.lasts && wording.say('about.lasts'),
    ]);
    const isRead = book.formulas.some(
      (formula) => formula.text.includes(status.id) && formula.names.some((name) => /\b(has|stacks)$/.test(name)),
    );
    return [about || (!does && wording.say(isRead ? 'about.mark' : 'about.none')), does, lasts]
      .filter(Boolean)
      .join(' ');
  }
}
