/** The rules of one battle in words, written from the same formulas that it is played by. */
import { readsAny } from '../../../character/compiler';
import type { Formula, Status } from '../../../character/rules';
import { maximumIn, workingStatuses } from '../../../character/stats';
import type { Phrase } from '../../../character/wording';
import { OPERATORS, type Tree } from '../../../formula/syntax';
import { getOwn } from '../../../kernel/json';
import type { RulesText, Telling } from '../../../kernel/screen';
import { capitalise } from '../../../kernel/words';
import { rulebookOf } from '../definitions/compile-rulebook';
import { STOCK_RULESETS } from '../definitions/stock';
import type { Effect, Maneuver, Rulebook } from '../rulebook';
import { rulesetEffectOptions } from '../tables';
import { maneuverNamed, obstacleTo, repertoire } from '../turn/usable';
import type { State, View } from '../types';
import { BattleWording } from './battle-wording';
import { supplyPrice } from './choices';

const isAlwaysTrue = ({ root: { tree } }: Formula): boolean => tree.type === 'number' && tree.value !== 0;

/** A row that is not worth a line. An effect's row gets one even as a plain number, unless that is 0. */
const isTrivial = (row: string, formula: Formula): boolean =>
  formula.root.tree.type === 'number'
    ? !(row in rulesetEffectOptions && formula.root.tree.value > 0)
    : !(row in rulesetEffectOptions) && formula.text === 'damage';

export class Explainer {
  constructor(
    private readonly book: Rulebook,
    private readonly state: State,
    private readonly wording: BattleWording,
  ) {}

  private phrase(tree: Tree): string {
    if (tree.type === 'number' || tree.type === 'text') return String(tree.value);
    if (tree.type === 'dice') return tree.source;
    if (tree.type === 'name') return this.wording.term(tree.name, tree.argument);
    if (tree.type === 'story') {
      const value = this.state.story[tree.expression];
      return typeof value === 'object' ? '…' : String(value ?? '…');
    }
    const [first, second, third] = tree.parts.map((part) => this.phrase(part));
    const sign = getOwn(OPERATORS, tree.operator)?.sign;
    if (sign) return `${first} ${sign} ${second}`;
    if (tree.operator === 'if')
      return `(${this.wording.say('rules.if', { test: first, then: second, otherwise: third })})`;
    const before = { negative: '−', not: 'not ' }[tree.operator];
    return before
      ? before + first
      : `${tree.operator === 'brackets' ? '' : tree.operator}(${tree.parts.map((part) => this.phrase(part)).join(', ')})`;
  }

  private of(
    key: string,
    formula: Formula | undefined,
    values: Record<string, string | number> = {},
  ): string | undefined {
    return formula && this.wording.say(key, { formula: this.phrase(formula.root.tree), ...values });
  }

  private counted(key: string, count: number, least: number = 1): string | false {
    return count >= least && count < Infinity && this.wording.say(key, { count });
  }

  private stat(place: number): { stat: string } {
    return { stat: this.wording.statAt(place) };
  }

  maneuver(maneuver: Maneuver): string {
    // A reaction's roll is not the one that the ruleset has a word for.
    const told = maneuver.changesWound ? new Explainer(this.book, this.state, this.wording.withPlainRoll()) : this;
    return told.facts(maneuver);
  }

  private facts(maneuver: Maneuver): string {
    const { wording } = this;
    const { save, on } = maneuver;
    const given = this.book.config.maneuvers[maneuver.id] ?? {};
    const row = (name: 'roll' | 'hit' | 'harm'): Phrase =>
      given[name] !== undefined &&
      (name === 'hit' && isAlwaysTrue(maneuver.hit)
        ? wording.say('about.sure')
        : wording.row(name === 'hit' && maneuver.changesWound ? 'test' : name, this.phrase(maneuver[name].root.tree)));
    const effectsAfter = (part: Effect['rulesAfter']): Phrase[] =>
      maneuver.effects.flatMap((effect) =>
        effect.rulesAfter === part ? effect.rules(wording, ({ root }) => this.phrase(root.tree)) : [],
      );
    const price = supplyPrice(this.book, wording, maneuver);
    const facts = wording.sentence([
      on && wording.say(`about.${on}`),
      ...effectsAfter('on'),
      this.counted('about.hits', maneuver.hits, 2),
      ...effectsAfter(undefined),
      wording.optional(`hint.${maneuver.target}`) ??
        (maneuver.target === 'fallen-ally' && wording.say('about.fallen-ally')),
      save && this.of('about.save', save.amount, this.stat(save.stat)),
      ...effectsAfter('save'),
      ...(['roll', 'hit', 'harm'] as const).map(row),
      ...effectsAfter('harm'),
      ...maneuver.costs.map(({ stat, amount }) => this.of('about.cost', amount, this.stat(stat))),
      price && wording.say('about.supply', { price }),
      maneuver.when?.names.length && this.of('about.when', maneuver.when),
      this.counted('about.uses', maneuver.uses),
      this.counted('cost.cooldown', maneuver.cooldown),
      maneuver.windup && wording.say('about.windup'),
      maneuver.show && wording.say('about.show'),
    ]);
    return [given.about, facts].filter(Boolean).join(' ') || wording.say('about.none');
  }

  status(status: Status): string {
    const { wording } = this;
    const eachTurn = (effect?: string): string | undefined => effect && wording.say('about.each-turn', { effect });
    const facts = wording.sentence([
      eachTurn(this.of(status.type ? 'about.typed' : 'about.damage', status.damage, { type: status.type ?? '' })),
      eachTurn(this.of('about.heal', status.heal)),
      this.of(status.skip?.text === '100' ? 'about.skip' : 'about.may-skip', status.skip),
      ...status.boosts.map(({ stat, amount }) =>
        wording.say('about.boost', {
          ...this.stat(stat),
          formula: this.phrase(amount.root.tree).replace(/^(?!−)/, '+'),
        }),
      ),
      ...(['resists', 'weak', 'immune'] as const).map(
        (way) => status[way].length && wording.say(`about.${way}`, { types: wording.list(status[way]) }),
      ),
      ...status.grants.map((id) => wording.say('about.grants', { maneuver: wording.maneuver(id) })),
      status.covers && wording.say('about.covers'),
      this.counted('about.turns', status.turns),
      this.counted('about.stacks', status.stacks, 2),
      ...this.book.statusEffects[status.id].flatMap(({ rules }) =>
        rules(wording, ({ root }) => this.phrase(root.tree)),
      ),
      status.until && wording.say(`about.${status.until}`),
      status.lasts && wording.say('about.lasts'),
    ]);
    const stock = this.book.save && wording.optional(`about.status.${status.stock}`);
    return (
      [this.book.config.statuses[status.id].about ?? stock, facts].filter(Boolean).join(' ') ||
      wording.say('about.none')
    );
  }

  /** The rows of the rules, and those of these maneuvers, that name a stat. */
  private usesOf(stat: string, maneuvers: Iterable<Maneuver>): string {
    const { book, wording } = this;
    const names = (formula?: Formula): boolean => readsAny(formula, stat, `actor.${stat}`, `target.${stat}`);
    const uses = new Set([
      ...[['order', book.order] as const, ...book.rows].flatMap(([row, formula]) =>
        names(formula) ? wording.say(`row.${row}`) : [],
      ),
      ...[...maneuvers].flatMap(({ id, effects, bonus }) =>
        names(bonus) || effects.some(({ formula }) => names(formula)) ? wording.maneuver(id) : [],
      ),
    ]);
    return uses.size ? wording.say('about.counts', { uses: wording.list([...uses]) }) : wording.say('about.stat');
  }

  /** What is on the screen or can come of it, and no more, so that a foe's next phase stays a surprise. */
  terms(): RulesText['terms'] {
    const { book, state, wording } = this;
    const maneuvers = new Set(
      state.fighters.flatMap((fighter) => [
        ...repertoire(book, state, fighter).filter(
          (maneuver) => obstacleTo(book, state, fighter, maneuver) !== 'locked' && (!fighter.side || !maneuver.when),
        ),
        ...(fighter.side ? [] : book.kinds[fighter.kind].reactions),
        ...(fighter.windup ? [maneuverNamed(book, fighter.windup.maneuver)] : []),
      ]),
    );
    for (const { follows } of maneuvers) for (const id of follows) maneuvers.add(maneuverNamed(book, id));
    const active = state.fighters.flatMap((fighter) => workingStatuses(book, state, fighter).map(([{ id }]) => id));
    const named = [...active, ...[...maneuvers].flatMap(({ statuses }) => statuses)];
    const stats = book.stats.flatMap(({ id, about, pool, hidden }, place) => {
      // The stock meaning is true only while the rules still read that stat.
      const stock = !place || book.reads.has(id) ? wording.optional(`about.stat.${place ? id : 'health'}`) : undefined;
      const isIdle = pool && state.fighters.every((fighter) => !maximumIn(book, state, fighter, place));
      return hidden || isIdle
        ? []
        : {
            term: wording.stat(id),
            meaning: about ?? stock ?? (pool ? wording.say('about.pool') : this.usesOf(id, maneuvers)),
          };
    });
    const all = [
      ...[...maneuvers].map((maneuver) => ({ term: wording.maneuver(maneuver.id), meaning: this.maneuver(maneuver) })),
      ...[...book.statuses.values()]
        .filter(({ id }) => named.includes(id))
        .map((status) => ({ term: wording.status(status.id), meaning: this.status(status) })),
      ...book.field.flatMap((rule) => rule.terms?.(wording) ?? []),
      ...stats,
    ];
    // One name may stand for two things, as Test your Luck does.
    return [...new Set(all.map(({ term }) => term))].map((term) => {
      const meanings = all.filter((each) => each.term === term).map(({ meaning }) => meaning);
      return {
        term,
        meaning: (term === wording.say('attack') ? meanings.slice(0, 1) : [...new Set(meanings)]).join(' '),
      };
    });
  }

  sections(): RulesText['sections'] {
    const { book, wording } = this;
    const { config } = book;
    const lines = (...all: Phrase[]): string[] => all.flatMap((line) => line || []);
    // These rows of d20 are too long to read as formulas.
    const inWords = (row: string, formula?: Formula): string | undefined =>
      formula?.text === STOCK_RULESETS.d20[row] ? wording.optional(`rules.d20.${row}`) : undefined;
    const rows = book.rows.flatMap(([row, formula]) =>
      isTrivial(row, formula)
        ? []
        : (inWords(row, formula) ??
          capitalise(this.of('rules.row', formula, { row: wording.say(`row.${row}`) }) ?? '')),
    );
    return [
      {
        heading: wording.say('rules.goal'),
        lines: lines(
          wording.say('rules.win', this.stat(0)),
          ...book.field.flatMap((rule) => rule.rules(wording, this.state, ({ root }) => this.phrase(root.tree))),
          !config.together &&
            config.entrants.length > 1 &&
            this.state.fighters.filter(({ side }) => side).length > 1 &&
            wording.say('rules.one-by-one'),
          config.flee && this.of(book.fleeChance.text === '100' ? 'rules.flee.sure' : 'rules.flee', book.fleeChance),
          config.flee && book.partingBlow && wording.say('rules.parting'),
        ),
      },
      {
        heading: wording.say('rules.turn'),
        lines: lines(
          book.clash
            ? wording.say('rules.clash')
            : this.of(book.order.root.tree.type === 'number' ? 'rules.listed' : 'rules.order', book.order),
          wording.say('rules.choose'),
          book.statuses.size > 0 && wording.say('rules.statuses'),
        ),
      },
      {
        heading: wording.say('rules.blow'),
        lines: lines(
          ...rows,
          this.counted('rules.critical-dice', book.criticalDice, 2),
          // Each option that asks for a saving throw has its own copy of the row.
          book.formulas.some((each) => each !== book.save && each.text === book.save?.text) &&
            inWords('save', book.save),
          [...book.maneuvers.values()].some(({ type }) => type) && wording.say('rules.affinity'),
        ),
      },
    ];
  }
}

export function explain(config: View['config'], telling: Telling, { state }: View): RulesText {
  const explainer = new Explainer(rulebookOf(config), state, new BattleWording(config, telling));
  return { sections: explainer.sections(), terms: explainer.terms() };
}
