/** The entries of Rules: what is on the screen or can come of it, and no more, so that a foe's next phase stays a surprise. */
import { isRemaining } from '../../../character/character';
import { readsAny } from '../../../character/compiler';
import type { Formula } from '../../../character/rules';
import { scopeOf, STEADY_DICE } from '../../../character/scope';
import { maximumIn, statusNamed, workingStatuses } from '../../../character/stats';
import type { Seat } from '../../../kernel/fighter';
import { cached } from '../../../kernel/memo';
import type { RulesText, Telling } from '../../../kernel/screen';
import { startSentence } from '../../../kernel/words';
import { forecast } from '../forecast';
import { onACopy } from '../preview';
import type { Attempt, Maneuver, Rulebook } from '../rulebook';
import { enter } from '../turn/enter';
import { maneuverNamed, obstacleToUser, repertoire, withGrants } from '../turn/usable';
import type { State } from '../types';
import { BattleWording, type Nameable } from './battle-wording';
import { Explainer } from './explain';

const formulasOf = ({ bonus, roll, hit, harm, effects, costs }: Maneuver): Formula[] =>
  [bonus, roll, hit, harm, ...effects.map(({ formula }) => formula), ...costs.map(({ amount }) => amount)].flatMap(
    (formula) => formula ?? [],
  );

export class Terms {
  /** A copy, in which those who may be called have a seat, so that their figures can be worked out. */
  private readonly battle;
  /** Its sentences add to `named`, and each thing there gets an entry. */
  readonly wording: BattleWording;
  readonly explainer: Explainer;
  /** By kind, id and the seat of whoever it was named for. */
  private readonly named = new Map<string, [Nameable, string, Seat]>();
  private readonly inView = new Set<Maneuver>();
  private seat: Seat = 0;

  constructor(
    private readonly book: Rulebook,
    private readonly state: State,
    private readonly telling: Telling,
  ) {
    this.battle = onACopy(book, state, STEADY_DICE);
    this.wording = new BattleWording(book.config, telling, (kind, id) =>
      this.named.set(`${kind} ${id} ${this.seat}`, [kind, id, this.seat]),
    );
    this.explainer = new Explainer(book, this.battle.state, this.wording, telling);
  }

  /** The story has not unlocked it, or it is a foe's and waits for its moment. */
  private isSecret(seat: Seat, maneuver: Maneuver): boolean {
    const { book, state } = this.battle;
    const fighter = state.fighters[seat];
    if (fighter.side) return Boolean(maneuver.when);
    return obstacleToUser(scopeOf(book, state, fighter), fighter, maneuver) === 'locked';
  }

  maneuversOf(seat: Seat): Maneuver[] {
    const { book, state } = this.battle;
    const fighter = state.fighters[seat];
    const reactions = withGrants(book, state, fighter, book.kinds[fighter.kind].reactions, true);
    const canEverPay = ({ costs }: Maneuver): boolean =>
      costs.every(({ stat }) => maximumIn(book, state, fighter, stat));
    return [...repertoire(book, state, fighter), ...reactions.filter(canEverPay)].filter(
      (maneuver) => !this.isSecret(seat, maneuver),
    );
  }

  /** None where a figure would betray a foe's hidden stat, or rests on what is not known yet. */
  attemptsOf(seat: Seat, maneuver: Maneuver): Attempt[] {
    const { book, state } = this.battle;
    const { side } = state.fighters[seat];
    const { hostile, changesWound, on, damage } = maneuver;
    const hidden = book.stats.flatMap(({ id, hidden }, stat) =>
      side && (hidden ? !this.wording.edge(stat) : this.telling.hide?.includes('stats')) ? [id, `actor.${id}`] : [],
    );

    const isUnknown = (formula: Formula): boolean =>
      readsAny(formula, ...hidden) || formula.asks.some((asked) => (state.story[asked] ?? null) === null);
    if (formulasOf(maneuver).some(isUnknown) || (on && readsAny(damage, 'damage'))) return [];
    const isOwn = !hostile && !changesWound;
    const targets = this.state.fighters.flatMap((other, place) =>
      (other.side === side) === isOwn && isRemaining(other) ? place : [],
    );
    const answeredHarm = changesWound ? this.usualWound(on === 'wounds' ? seat : targets[0]) : 0;
    return (isOwn && (on || maneuver.target === 'self') ? [seat] : targets).map((target) => ({
      book,
      state,
      pair: [seat, target],
      maneuver,
      answeredHarm,
    }));
  }

  /** Who would use what a status grants: the fighter in whose entries it came up, unless they give it to foes. */
  private bearerOf(status: string, seat: Seat): Seat {
    const { fighters } = this.battle.state;
    const isForFoes = this.maneuversOf(seat).some(({ hostile, statuses }) => hostile && statuses.includes(status));
    return isForFoes ? fighters.findIndex(({ side }) => side !== fighters[seat].side) : seat;
  }

  /** The most that this fighter's first attack does, as an example. */
  private usualWound(seat: Seat = 0): number {
    const attack = this.maneuversOf(seat).find(({ damage, on }) => damage && !on);
    const [attempt] = attack ? this.attemptsOf(seat, attack) : [];
    return (attempt && forecast(attempt).most) || 1;
  }

  /** The rows of the rules, and the maneuvers in view, that rest on a stat. */
  private usesOf(stat: number): string {
    const { book, wording } = this;
    const { id } = book.stats[stat];
    const names = (formula?: Formula): boolean => readsAny(formula, id, `actor.${id}`, `target.${id}`);
    const maneuvers = [...this.inView];
    const rows = [['order', book.order] as const, ...book.rows].filter(([, formula]) => names(formula));
    const isOwnUse = (formula: Formula): boolean =>
      names(formula) && rows.every(([, row]) => row.text !== formula.text);
    const line = (key: string, uses: string[]): string[] =>
      uses.length ? [wording.say(key, { uses: wording.list([...new Set(uses)]) })] : [];
    const namesOf = (some: Maneuver[]): string[] =>
      some.map((maneuver) => wording.maneuver(maneuver.id)).filter((name) => name !== wording.stat(id));
    return [
      ...line('about.pays', namesOf(maneuvers.filter(({ costs }) => costs.some((cost) => cost.stat === stat)))),
      ...line('about.counts', [
        ...rows.map(([row]) => wording.optional(`about.row.${row}`) ?? wording.say(`row.${row}`)),
        ...namesOf(maneuvers.filter((each) => formulasOf(each).some(isOwnUse) || names(each.when))),
        ...(maneuvers.some(({ save }) => save?.stat === stat) ? [wording.say('row.save')] : []),
      ]),
    ].join(' ');
  }

  /** Call it last, once all else has been said with `wording`. */
  entries(): RulesText['terms'] {
    const { book, wording, explainer, inView, battle } = this;
    const { fighters } = battle.state;
    const entries: Record<Nameable, RulesText['terms']> = { maneuver: [], fighter: [], status: [], type: [], stat: [] };
    const add = (kind: Nameable, term: string, meaning: string): number => entries[kind].push({ term, meaning });

    fighters.forEach((fighter, seat) => {
      this.seat = seat;
      for (const { id } of this.maneuversOf(seat)) wording.maneuver(id);
      if (fighter.windup) wording.maneuver(fighter.windup.maneuver);
      for (const [{ id }] of workingStatuses(book, battle.state, fighter)) wording.status(id);
    });
    // Fighters who share the name of a maneuver, as all do with Attack, may not share its figures.
    const meanings = new Map<string, Map<string, Set<string>>>();
    // Telling of one thing names others, which this loop comes to in their turn.
    for (const [kind, id, seat] of this.named.values()) {
      this.seat = seat;
      if (kind === 'maneuver') {
        const maneuver = maneuverNamed(book, id);
        const byMeaning = cached(meanings, wording.maneuver(id), () => new Map<string, Set<string>>());
        const names = cached(byMeaning, explainer.maneuver(maneuver, this.attemptsOf(seat, maneuver)), () => new Set());
        names.add(wording.name(seat) || wording.fighter(book.kinds[fighters[seat].kind].id));
        inView.add(maneuver);
      } else if (kind === 'status' && book.statuses.has(id)) {
        const status = statusNamed(book, id);
        this.seat = this.bearerOf(id, seat);
        const grants = status.grants.filter((granted) => !this.isSecret(this.seat, maneuverNamed(book, granted)));
        add(kind, wording.status(id), explainer.status(status, grants));
      } else if (kind === 'type') add(kind, startSentence(id), wording.say('about.type'));
      else if (kind === 'fighter') {
        const place = book.kinds.findIndex((sheet) => sheet.id === id);
        const seated = fighters.findIndex((fighter) => fighter.kind === place);
        this.seat = seated < 0 ? enter(battle, place, fighters[seat].side) : seated;
        const maneuvers = wording.list(this.maneuversOf(this.seat).map((each) => wording.maneuver(each.id)));
        add(kind, startSentence(wording.fighter(id)), wording.say('about.summoned', { maneuvers: maneuvers || '…' }));
      }
    }

    const namedStats = new Set([...this.named.values()].flatMap(([kind, id]) => (kind === 'stat' ? id : [])));

    for (const [term, byMeaning] of meanings) {
      const whose = [...byMeaning.values()].map((names) => wording.list([...names]));
      [...byMeaning.keys()].forEach((meaning, place) =>
        add(
          'maneuver',
          term,
          new Set(whose).size > 1 ? wording.say('about.whose', { names: whose[place], meaning }) : meaning,
        ),
      );
    }

    book.stats.forEach(({ id, about, pool, hidden }, stat) => {
      // The stock meaning is true only while the rules still read that stat.
      const stock = (!stat || book.reads.has(id)) && wording.optional(`about.stat.${stat ? id : 'health'}`);
      const meaning = about || stock || this.usesOf(stat);
      const isOnACard = this.state.fighters.some((fighter) =>
        pool ? maximumIn(book, this.state, fighter, stat) : book.kinds[fighter.kind].stats[stat].given,
      );
      const isShown = namedStats.has(id) || (!hidden && (isOnACard || (!pool && meaning)));
      if (isShown && (meaning || !meanings.has(wording.stat(id))))
        add('stat', wording.stat(id), meaning || wording.say(pool ? 'about.pool' : 'about.stat'));
    });

    const { maneuver, fighter, status, type, stat } = entries;
    const all = new Map<string, Set<string>>();
    const field = book.field.flatMap((rule) => rule.terms?.(wording) ?? []);
    // One name may stand for two things, as Test your Luck does.
    for (const { term, meaning } of [maneuver, fighter, status, type, field, stat].flat())
      cached(all, term, () => new Set<string>()).add(meaning);
    return [...all].map(([term, said]) => ({ term, meaning: [...said].join(' ') }));
  }
}
