/** The rules of one battle in words, written from the same formulas that it is played by. */
import { OPERATORS, type Tree } from '../../../formula/syntax';
import { own } from '../../../kernel/json';
import type { RulesText, Telling } from '../../../kernel/screen';
import { capitalise } from '../../../kernel/words';
import { reads } from '../definitions/compile-maneuver';
import { rulebookOf } from '../definitions/compile-rulebook';
import type { Formula, Maneuver, Rulebook, Status } from '../rulebook';
import { maximumIn, workingStatuses } from '../stats';
import { STOCK_RULESETS } from '../stock/rules';
import { maneuverNamed, obstacleTo, repertoire } from '../turn/usable';
import type { State, View } from '../types';
import { summonsHint, supplyPrice } from './choices';
import { Voice } from './voice';

const isAlwaysTrue = ({ root: { tree } }: Formula): boolean => tree.type === 'number' && tree.value !== 0;

class Explainer {
  constructor(
    private readonly book: Rulebook,
    private readonly state: State,
    private readonly voice: Voice,
  ) {}

  private phrase(tree: Tree): string {
    if (tree.type === 'number' || tree.type === 'text') return String(tree.value);
    if (tree.type === 'dice') return tree.source;
    if (tree.type === 'name') return this.voice.term(tree.name, tree.argument);
    if (tree.type === 'story') {
      const value = this.state.story[tree.expression];
      return typeof value === 'object' ? '…' : String(value ?? '…');
    }
    const [first, second, third] = tree.parts.map((part) => this.phrase(part));
    const sign = own(OPERATORS, tree.operator)?.sign;
    if (sign) return `${first} ${sign} ${second}`;
    if (tree.operator === 'if')
      return `(${this.voice.say('rules.if', { test: first, then: second, otherwise: third })})`;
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
    return formula && this.voice.say(key, { formula: this.phrase(formula.root.tree), ...values });
  }

  private counted(key: string, count: number, least: number = 1): string | false {
    return count >= least && count < Infinity && this.voice.say(key, { count });
  }

  private stat(place: number): { stat: string } {
    return { stat: this.voice.stat(this.book.stats[place].id) };
  }

  private maneuver(maneuver: Maneuver): string {
    // A reaction's roll is not the one that the ruleset has a word for.
    const told = maneuver.reworks ? new Explainer(this.book, this.state, this.voice.withPlainRoll()) : this;
    return told.facts(maneuver);
  }

  private facts(maneuver: Maneuver): string {
    const { voice } = this;
    const { type, save, on } = maneuver;
    const own = this.book.config.maneuvers[maneuver.id] ?? {};
    const row = (name: 'roll' | 'hit' | 'harm' | 'backlash'): string | false | undefined =>
      own[name] !== undefined &&
      (name === 'hit' && isAlwaysTrue(maneuver.hit)
        ? voice.say('about.sure')
        : this.of('rules.row', maneuver[name], {
            row: voice.say(`row.${name === 'hit' && maneuver.reworks ? 'test' : name}`),
          })?.replace(/\.$/, ''));
    const price = supplyPrice(this.book, voice, maneuver);
    const facts = voice.sentence([
      on && voice.say(`about.${on}`),
      this.of(type ? 'about.typed' : 'about.damage', maneuver.damage, { type: type ?? '' }),
      this.counted('about.hits', maneuver.hits, 2),
      this.of('about.heal', maneuver.heal),
      ...maneuver.restores.map(({ stat, amount }) => this.of('about.restores', amount, this.stat(stat))),
      ...maneuver.inflicts.map((id) => voice.say('about.inflicts', { status: voice.status(id) })),
      this.of('about.chance', maneuver.chance),
      ...maneuver.cures.map((id) => voice.say('hint.cures', { status: voice.status(id) })),
      ...maneuver.summons.map(({ kind }) => summonsHint(this.book, voice, kind)),
      maneuver.leaves && voice.say('hint.leaves'),
      voice.optional(`hint.${maneuver.target}`) ??
        (maneuver.target === 'fallen-ally' && voice.say('about.fallen-ally')),
      save && this.of('about.save', save.amount, this.stat(save.stat)),
      this.counted('about.drain', maneuver.drain),
      ...(['roll', 'hit', 'harm', 'backlash'] as const).map(row),
      ...maneuver.costs.map(({ stat, amount }) => this.of('about.cost', amount, this.stat(stat))),
      price && voice.say('about.supply', { price }),
      maneuver.when?.names.length && this.of('about.when', maneuver.when),
      this.counted('about.uses', maneuver.uses),
      this.counted('cost.cooldown', maneuver.cooldown),
      maneuver.windup && voice.say('about.windup'),
      maneuver.show && voice.say('about.show'),
    ]);
    return [own.about, facts].filter(Boolean).join(' ') || voice.say('about.none');
  }

  private status(status: Status): string {
    const { voice } = this;
    const eachTurn = (effect?: string): string | undefined => effect && voice.say('about.each-turn', { effect });
    const facts = voice.sentence([
      eachTurn(this.of('about.damage', status.damage)),
      eachTurn(this.of('about.heal', status.heal)),
      this.of(status.skip?.text === '100' ? 'about.skip' : 'about.may-skip', status.skip),
      ...status.boosts.map(({ stat, amount }) =>
        voice.say('about.boost', { ...this.stat(stat), formula: this.phrase(amount.root.tree).replace(/^(?!−)/, '+') }),
      ),
      ...(['resists', 'weak', 'immune'] as const).map(
        (way) => status[way].length && voice.say(`about.${way}`, { types: voice.list(status[way]) }),
      ),
      ...status.grants.map((id) => voice.say('about.grants', { maneuver: voice.maneuver(id) })),
      status.covers && voice.say('about.covers'),
      this.counted('about.turns', status.turns),
      this.counted('about.stacks', status.stacks, 2),
      status.until && voice.say(`about.${status.until}`),
      status.lasts && voice.say('about.lasts'),
    ]);
    return [this.book.config.statuses[status.id].about, facts].filter(Boolean).join(' ') || voice.say('about.none');
  }

  /** The rows of the rules, and those of these maneuvers, that name a stat. */
  private usesOf(stat: string, maneuvers: Iterable<Maneuver>): string {
    const { book, voice } = this;
    const names = (formula?: Formula): boolean => reads(formula, stat, `actor.${stat}`, `target.${stat}`);
    const uses = new Set([
      ...[['order', book.order] as const, ...book.rows].flatMap(([row, formula]) =>
        names(formula) ? voice.say(`row.${row}`) : [],
      ),
      ...[...maneuvers].flatMap(({ id, damage, heal, chance, bonus }) =>
        [damage, heal, chance, bonus].some(names) ? voice.maneuver(id) : [],
      ),
    ]);
    return uses.size ? voice.say('about.counts', { uses: voice.list([...uses]) }) : voice.say('about.stat');
  }

  /** What is on the screen or can come of it, and no more, so that a foe's next phase stays a surprise. */
  terms(): RulesText['terms'] {
    const { book, state, voice } = this;
    const maneuvers = new Set(
      state.fighters.flatMap((fighter) => [
        ...repertoire(book, state, fighter).filter(
          (maneuver) => obstacleTo(book, state, fighter, maneuver) !== 'locked' && (!fighter.side || !maneuver.when),
        ),
        ...(fighter.side ? [] : book.kinds[fighter.kind].reactions),
        ...(fighter.windup ? [maneuverNamed(book, fighter.windup.maneuver)] : []),
      ]),
    );
    const borne = state.fighters.flatMap((fighter) => workingStatuses(book, state, fighter).map(([{ id }]) => id));
    const named = [...borne, ...[...maneuvers].flatMap(({ inflicts, cures }) => [...inflicts, ...cures])];
    const stats = book.stats.flatMap(({ id, about, pool, hidden }, place) => {
      // The stock meaning is true only while the rules still read that stat.
      const stock = !place || book.reads.has(id) ? voice.optional(`about.stat.${place ? id : 'health'}`) : undefined;
      const isIdle = pool && state.fighters.every((fighter) => !maximumIn(book, state, fighter, place));
      return hidden || isIdle
        ? []
        : {
            term: voice.stat(id),
            meaning: about ?? stock ?? (pool ? voice.say('about.pool') : this.usesOf(id, maneuvers)),
          };
    });
    const all = [
      ...[...maneuvers].map((maneuver) => ({ term: voice.maneuver(maneuver.id), meaning: this.maneuver(maneuver) })),
      ...[...book.statuses.values()]
        .filter(({ id }) => named.includes(id))
        .map((status) => ({ term: voice.status(status.id), meaning: this.status(status) })),
      ...stats,
    ];
    // One name may stand for two things, as Test your Luck does.
    return [...new Set(all.map(({ term }) => term))].map((term) => {
      const meanings = all.filter((each) => each.term === term).map(({ meaning }) => meaning);
      return {
        term,
        meaning: (term === voice.say('attack') ? meanings.slice(0, 1) : [...new Set(meanings)]).join(' '),
      };
    });
  }

  sections(): RulesText['sections'] {
    const { book, voice } = this;
    const { config } = book;
    const lines = (...all: (string | false | undefined)[]): string[] => all.flatMap((line) => line || []);
    // These rows of d20 are too long to read as formulas.
    const inWords = (row: string, formula?: Formula): string | undefined =>
      formula?.text === STOCK_RULESETS.d20[row] ? voice.optional(`rules.d20.${row}`) : undefined;
    const rows = book.rows.flatMap(([row, formula]) =>
      formula.root.tree.type === 'number' || formula.text === 'damage'
        ? []
        : (inWords(row, formula) ?? capitalise(this.of('rules.row', formula, { row: voice.say(`row.${row}`) }) ?? '')),
    );
    return [
      {
        heading: voice.say('rules.goal'),
        lines: lines(
          voice.say('rules.win', this.stat(0)),
          !config.together &&
            config.entrants.length > 1 &&
            this.state.fighters.filter(({ side }) => side).length > 1 &&
            voice.say('rules.one-by-one'),
          config.flee && this.of(book.fleeChance.text === '100' ? 'rules.flee.sure' : 'rules.flee', book.fleeChance),
          config.flee && book.partingBlow && voice.say('rules.parting'),
        ),
      },
      {
        heading: voice.say('rules.turn'),
        lines: lines(
          book.clash
            ? voice.say('rules.clash')
            : this.of(book.order.root.tree.type === 'number' ? 'rules.listed' : 'rules.order', book.order),
          voice.say('rules.choose'),
          book.statuses.size > 0 && voice.say('rules.statuses'),
        ),
      },
      {
        heading: voice.say('rules.blow'),
        lines: lines(
          ...rows,
          this.counted('rules.critical-dice', book.criticalDice, 2),
          [...book.maneuvers.values()].some(({ save }) => save) && inWords('save', book.save),
          [...book.maneuvers.values()].some(({ type }) => type) && voice.say('rules.affinity'),
        ),
      },
    ];
  }
}

export function explain(config: View['config'], telling: Telling, { state }: View): RulesText {
  const explainer = new Explainer(rulebookOf(config), state, new Voice(config, telling));
  return { sections: explainer.sections(), terms: explainer.terms() };
}
