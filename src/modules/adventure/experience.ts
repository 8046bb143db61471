/** Gaining experience, and the levels that it brings. */
import { signed } from '../../kernel/notation';
import type { App } from '../../play/app';
import { runAct } from '../../play/run-act';
import { writeToStory } from '../../play/story-values';
import type { LevelUp } from '../../play/api-types';
import { campOf, type Ledger } from './camp';
import { careerOf, type Career } from './career';
import { grownAt } from './derive-fighter';
import { learnedBy } from './growth';
import { experienceVariable } from './kept-variables';
import { standingOf } from './levels';
import { movingMaximums } from './maximums';
import { gainText, nameIn } from './naming';
import { partyOf } from './party';
import type { Gain } from './saved';

/** More levels than this at once are told in one line. */
const MOST_LINES = 3;

/** What came with the levels after `from`, up to `level`. */
function levelUp(app: App, rules: string, career: Career, from: number, level: number): LevelUp {
  const { id, growth } = career;
  const [before, after] = [from, level].map((each) => grownAt(app, rules, career, each));
  const grew = Object.keys(after).flatMap((stat) =>
    after[stat] === before[stat] ? [] : [[stat, after[stat] - before[stat]]],
  );
  return {
    id,
    level,
    grew: Object.fromEntries(grew),
    learned: learnedBy(growth, level).filter((maneuver) => !learnedBy(growth, from).includes(maneuver)),
    points: growth.points.each * (level - from),
  };
}

function lineFor(app: App, rules: string, career: Career, { level, grew, learned, points }: LevelUp): Gain {
  const camp = campOf(app, [career], { rules });
  const { wording } = camp;
  const brought = wording.list([
    ...Object.entries(grew).map(([stat, amount]) => gainText(app, wording.stat(stat), amount)),
    ...learned.map((id) => app.say('adventure.learns', { name: wording.maneuver(id) })),
    points && app.say('adventure.points', { count: points }),
  ]);
  const text = app.say(brought ? 'adventure.level.brings' : 'adventure.level', {
    member: nameIn(app, camp),
    level,
    brought,
  });
  return { kind: 'level', text };
}

/** Gives it to each of these fighters. Returns its lines, and the level that each has reached who gained one. */
export function gainExperience(
  app: App,
  ids: string[],
  amount: number,
  ledger: Ledger,
  rules: string,
): { gains: Gain[]; reached: Map<string, number> } {
  const gains: Gain[] = [{ kind: 'xp', text: app.say('adventure.xp', { amount: signed(amount) }) }];
  const reached = new Map<string, number>();
  for (const id of ids) {
    const { level: from, startLevel, xp } = careerOf(app, id);
    const adds = { variable: experienceVariable(id), amount: Math.max(-xp, amount) };
    const add = (): unknown => (ledger.written = writeToStory(app, [{ type: 'drop', adds }], ledger.written));
    const { level } = standingOf(partyOf(app), startLevel, xp + adds.amount);
    if (level === from) add();
    else movingMaximums(app, id, 'growth', add, { ledger, rules });
    if (level <= from) continue;
    reached.set(id, level);
    const career = careerOf(app, id);
    const each = Array.from({ length: level - from }, (_, step) =>
      levelUp(app, rules, career, from + step, from + step + 1),
    );
    const told = each.length > MOST_LINES ? [levelUp(app, rules, career, from, level)] : each;
    gains.push(...told.map((step) => lineFor(app, rules, career, step)));
    // This waits until all else is in place, since a handler may save the story or leave the passage.
    runAct(app, () => each.forEach((step) => app.host.announce(':levelup', step)));
  }
  return { gains, reached };
}
