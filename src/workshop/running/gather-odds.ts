import { messageOf } from '../../kernel/mistake';
import type { FightWithOdds } from './findings';
import { follow, type Planner } from './plans';
import { noOdds, weigh, type Figure } from './weigh';

/** Where the author is at work. */
export interface Focus {
  line: number;
  /** The passage to show. Without one, the story stays where it is. */
  passage?: string;
  /** Set inside a macro: the first id that it names, if any. */
  macro?: { id?: string };
}

/** Those of the fighter being edited go first, and then the nearest. */
export function inOrderOfNeed(fights: readonly FightWithOdds[], { line, macro }: Focus): number[] {
  const lacksFighter = ({ title }: FightWithOdds): number => Number(!title.split(/[\s,]+/).includes(macro?.id ?? ''));
  const distance = ({ firstLine, lastLine }: FightWithOdds): number => Math.max(0, firstLine - line, line - lastLine);
  return [...fights.keys()].sort(
    (a, b) => lacksFighter(fights[a]) - lacksFighter(fights[b]) || distance(fights[a]) - distance(fights[b]),
  );
}

/** The last figure stands until there is a new one, so that it does not blink with every key. */
const keepingOld = (figure: Figure, before: Figure): Figure =>
  figure.stage === 'old' ? { ...figure, chance: before.chance } : figure;

export interface GatheringOdds {
  /** The places of the fights that are wanted, the first first. */
  order: number[];
  plan(place: number): ReturnType<Planner>;
  signal: AbortSignal;
  changed(fights: FightWithOdds[]): void;
}

/** Works out the odds of some fights, and tells of each step. It settles once the first of them is under way. */
export async function gatherOdds(
  listed: readonly FightWithOdds[],
  { order, plan: planOf, signal, changed }: GatheringOdds,
): Promise<void> {
  const fights = [...listed];
  const underWay = new Map<number, { soFar: ReturnType<typeof weigh>; told?: string }>();
  let unfinished = order.length;

  async function begin(place: number): Promise<void> {
    try {
      const plan = await planOf(place);
      if (!plan) return void unfinished--;
      fights[place] = { ...fights[place], sides: plan.sides };
      underWay.set(place, { soFar: weigh(plan, signal) });
    } catch (error) {
      underWay.set(place, { soFar: () => noOdds(messageOf(error)) });
    }
  }

  function* tell(): Generator<void> {
    for (; unfinished; yield) {
      let hasNews = false;
      for (const [place, work] of underWay) {
        const odds = work.soFar();
        if (work.told === (work.told = JSON.stringify(odds))) continue;
        const { careless, best } = fights[place].figures;
        const figures = {
          careless: keepingOld(odds.figures.careless, careless),
          best: keepingOld(odds.figures.best, best),
        };
        fights[place] = { ...fights[place], ...odds, figures };
        hasNews = true;
        if (odds.isDone && underWay.delete(place)) unfinished--;
      }
      if (hasNews) changed([...fights]);
    }
  }

  const [first, ...others] = order;
  if (first === undefined) return;
  await begin(first);
  void follow(tell(), signal);
  void others.reduce((before, place) => before.then(() => begin(place)), Promise.resolve());
}
