/** Turns a career into the options that the rules of battles know. */
import { GROWN, type Stat } from '../../character/character';
import { withinDefinition } from '../../character/compiler';
import { parseIds } from '../../character/lists';
import { roundDown } from '../../formula/syntax';
import { seededDice, seedStream } from '../../kernel/dice';
import { getOwn } from '../../kernel/json';
import { Mistake } from '../../kernel/mistake';
import type { Options } from '../../kernel/options';
import { unknownName } from '../../kernel/unknown-name';
import type { App } from '../../play/app';
import { definitionsOf } from '../../play/definitions';
import { onceWhileReading } from '../../play/reading';
import { houseRules } from '../battle/definitions/house-rules';
import { IN_PARTY, LEARNED, SHARES_BAG } from '../battle/types';
import type { Career } from './career';
import { splitDrops } from './drops';
import { fixedFormula } from './fixed-formula';
import { hasItems } from './goods';
import { grownBy, learnedBy, pointsAt } from './growth';
import { countsAsMember, partyOf } from './party';
import type { Counts } from './saved';

const statsUnder = (app: App, rules: string): Stat[] =>
  onceWhileReading(
    app,
    `stats ${rules}`,
    () => houseRules(rules, { ruleset: definitionsOf(app, 'ruleset'), stat: definitionsOf(app, 'stat') }).stats,
  );

/** The stats that are plain numbers, which other formulas may name. */
function figuresOf(stats: Stat[], options: Options): Counts {
  const figures = stats.map(({ id, default: usual }): [string, number] => [id, Number(options[id] ?? usual)]);
  return Object.fromEntries(figures.filter(([, figure]) => Number.isFinite(figure)));
}

/** A member is the same person in each fight, so the dice in their stats are rolled once in a playthrough. */
function withDiceRolled(stats: Stat[], { options, level }: Career, seed: string): Options {
  const rolled = { ...options };
  const keywords = [...stats].reverse().flatMap(({ id }) => [id, `max-${id}`]);
  for (const keyword of [...keywords, 'health', 'max-health', 'hp']) {
    if (!/\bd[\d%]|\dd[\d%]/i.test(String(rolled[keyword]))) continue;
    const figures = { ...figuresOf(stats, rolled), level };
    try {
      const formula = fixedFormula(String(rolled[keyword]), Object.keys(figures));
      const total = roundDown(formula(figures, seededDice(seedStream(seed, `start ${keyword}`))));
      const isHealth = [stats[0].id, 'health', 'hp'].includes(keyword.replace('max-', ''));
      rolled[keyword] = isHealth ? Math.max(1, total) : total;
    } catch (error) {
      // One that names more than plain figures is for the rules to work out, or to refuse.
      if (!(error instanceof Mistake)) throw error;
    }
  }
  return rolled;
}

/** A member's pool that starts below its maximum starts with that much lost. Otherwise it would fall back once filled. */
function withLowStarts(stats: Stat[], options: Options): Options {
  const changed = { ...options };
  const spent: Counts = {};
  stats.forEach(({ id, pool }, place) => {
    const keyword = !place && options[id] === undefined ? 'health' : id;
    const [start, max] = [options[keyword], options[`max-${keyword}`]];
    if (!pool || typeof start !== 'number' || typeof max !== 'number' || !start || start > max) return;
    Reflect.deleteProperty(changed, keyword);
    if (place) spent[id] = max - start;
    else changed.wounds ??= max - start;
  });
  return Object.keys(spent).length ? { spent, ...changed } : changed;
}

function baseOptions(app: App, stats: Stat[], career: Career): Options {
  const { members, seed } = partyOf(app);
  return members.includes(career.id)
    ? withLowStarts(stats, withDiceRolled(stats, career, `${seed} ${career.id}`))
    : career.options;
}

/** By stat, what levels have added by this one, without the points that were spent. */
export function grownAt(app: App, rules: string, career: Career, level: number): Counts {
  const stats = statsUnder(app, rules);
  const { growth, id } = career;
  const known = ['health', ...stats.map((stat) => stat.id)];
  const stray = Object.keys({ ...growth.grows, ...growth.points.buys }).find((stat) => !known.includes(stat));
  if (stray)
    throw unknownName(
      'stat',
      stray,
      known,
      `It is in ${stray in growth.grows ? 'grows' : 'points'}, under rules "${rules}".`,
    );
  // A foe is the same for every reader.
  const seed = countsAsMember(app, id) ? partyOf(app).seed : '';
  return grownBy(growth, level, figuresOf(stats, baseOptions(app, stats, career)), `${seed} ${id}`);
}

function grownOptions(app: App, rules: string, career: Career): Options {
  const { growth, level, progress } = career;
  const totals = grownAt(app, rules, career, level);
  for (const [stat, points] of Object.entries(pointsAt(growth, level, progress.points).spent))
    totals[stat] = (totals[stat] ?? 0) + points * growth.points.buys[stat];
  return Object.fromEntries(Object.entries(totals).flatMap(([stat, total]) => (total ? [[GROWN + stat, total]] : [])));
}

export function deriveFighter(app: App, rules: string, career: Career): Options {
  const { id, level, startLevel, growth, worn } = career;
  return withinDefinition('fighter', id, () => {
    const isMember = partyOf(app).members.includes(id);
    const options = { ...(isMember ? baseOptions(app, statsUnder(app, rules), career) : career.options) };
    const items = definitionsOf(app, 'item');
    const learned = learnedBy(growth, level);
    const item = [...parseIds(options.attacks), ...learned].find((each) => getOwn(items, each));
    if (item)
      throw new Mistake(
        `"${item}" is an item, which members have while the bag holds one. Take it off the list. For anyone else, list a copy: <<maneuver "own-${item}" like "${item}" uses 1>>.`,
      );
    if (Object.keys({ ...growth.grows, ...growth.points.buys }).length)
      Object.assign(options, grownOptions(app, rules, career));
    if (level > startLevel) options.level = level;
    if (learned.length) options[LEARNED] = learned;
    if (worn.length) options.has = [...parseIds(options.has), ...worn.map((piece) => piece.id)].join(' ');
    if (options.drops) options.drops = splitDrops(app, options.drops).plain;
    if (isMember) options[IN_PARTY] = true;
    if (countsAsMember(app, id) && hasItems(app)) options[SHARES_BAG] = true;
    return options;
  });
}
