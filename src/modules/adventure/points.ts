import { unknownName } from '../../kernel/unknown-name';
import type { App } from '../../play/app';
import { betweenFights, refuse, type Act } from './act';
import { campOf } from './camp';
import { careerOf } from './career';
import { pointsAt } from './growth';
import { movingMaximums } from './maximums';
import { gainText, nameIn } from './naming';
import { changeProgress } from './saved';

/** Spends one of a member's points on a stat. */
export function spendAct(app: App, member: string, stat: string): Act {
  const career = careerOf(app, member);
  const { growth, level, progress } = career;
  const { spent, left } = pointsAt(growth, level, progress.points);
  if (!(stat in spent))
    throw unknownName('stat', stat, Object.keys(spent), `It must be among the points of "${member}".`);
  return betweenFights(app, () =>
    left
      ? {
          detail: { act: 'spend', id: stat, member },
          run() {
            const points = { ...spent, [stat]: spent[stat] + 1 };
            movingMaximums(app, member, 'growth', () => changeProgress(app, member, { points }));
            const camp = campOf(app, [career]);
            const changes = gainText(app, camp.wording.stat(stat), growth.points.buys[stat]);
            return app.say('adventure.did.change', { member: nameIn(app, camp), changes });
          },
        }
      : refuse(app, 'no-points'),
  );
}
