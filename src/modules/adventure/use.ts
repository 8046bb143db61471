/** Using an item between fights, by the rules that it has in one. */
import { isStanding } from '../../character/character';
import { scopeIn } from '../../character/scope';
import { signed } from '../../kernel/notation';
import type { App } from '../../play/app';
import { onceWhileReading } from '../../play/reading';
import { applyEffects } from '../battle/turn/apply-effects';
import { isOfUse, maneuverNamed, obstacleTo, pay, targetsOf } from '../battle/turn/usable';
import { betweenFights, refuse, type Act } from './act';
import { countOf } from './bag';
import { campOf, type Camp } from './camp';
import { careerOf } from './career';
import { goodOf, type Good } from './goods';
import { nameIn } from './naming';
import { partyOf } from './party';

export const isUsableBetweenFights = ({ kind, options }: Good): boolean =>
  kind === 'item' &&
  ['heal', 'restores', 'cures'].some((keyword) => keyword in options) &&
  !options.on &&
  !/foe/.test(String(options.target ?? (options.damage === undefined ? '' : 'foe')));

/** What has changed in one member, from `before`: "Health +7, Poison ends". */
function changesTo(app: App, before: Camp, after: Camp, seat: number): string {
  const { wording } = after;
  const [was, is] = [before, after].map(({ battle }) => battle.state.fighters[seat]);
  const missing = (from: typeof was, other: typeof was): string[] =>
    from.statuses.flatMap(({ id }) => (other.statuses.some((each) => each.id === id) ? [] : wording.status(id)));
  const changes = wording.list([
    ...is.pools.map(
      (value, pool) =>
        value !== was.pools[pool] &&
        app.say('adventure.gain', { name: wording.statAt(pool), amount: signed(value - was.pools[pool]) }),
    ),
    ...missing(was, is).map((name) => app.say('adventure.cured', { name })),
    ...missing(is, was),
  ]);
  return changes && app.say('adventure.did.change', { member: nameIn(app, after, seat), changes });
}

/** An item for the whole party reaches all of them, whichever `member` is given. */
export function useAct(app: App, id: string, member: string): Act {
  const good = goodOf(app, id);
  const ids = [...new Set([...partyOf(app).members, member])];
  const chosen = ids.indexOf(member);
  const careers = ids.map((each) => careerOf(app, each));
  const camp = (seed?: string): Camp => campOf(app, careers, { seed, gather: (gatherer) => gatherer.maneuver(id) });
  return betweenFights(app, () => {
    if (!isUsableBetweenFights(good)) return refuse(app, 'unusable');
    if (!countOf(app, id)) return refuse(app, 'none');
    const before = onceWhileReading(app, `use ${id} ${ids}`, camp);
    const { book, state } = before.battle;
    const maneuver = maneuverNamed(book, id);
    // One who has fallen needs a friend to give it to them.
    const isDown = !isStanding(state.fighters[chosen]);
    const friend = isDown && maneuver.target !== 'self' ? state.fighters.findIndex(isStanding) : -1;
    const actor = friend < 0 ? chosen : friend;
    const user = state.fighters[actor];
    const obstacle = obstacleTo(book, state, user, maneuver);
    const targets = targetsOf(book, state, user, maneuver).filter(
      (seat) =>
        (maneuver.target === 'all-allies' || (seat === chosen && (maneuver.target !== 'self' || isStanding(user)))) &&
        isOfUse(scopeIn(before.battle, actor, seat), maneuver),
    );
    const isOutOfReach = isDown && !/^(all|fallen)-/.test(maneuver.target);
    if (obstacle && !/^(nobody|unhurt)$/.test(obstacle)) return refuse(app, obstacle === 'cost' ? 'cost' : 'unready');
    if (!targets.length) return refuse(app, isOutOfReach ? 'fallen' : 'needless');
    return {
      detail: { act: 'use', id, member },
      run() {
        const after = camp(app.host.freshSeed());
        const { battle } = after;
        const played = maneuverNamed(battle.book, id);
        pay(battle, actor, played);
        for (const target of targets) {
          const scope = scopeIn(battle, actor, target);
          applyEffects(battle, played, { actor, target, scope, cause: { actor, maneuver: id }, resisted: false });
        }
        after.keep();
        const changes = ids.map((_, seat) => changesTo(app, before, after, seat));
        return [app.say('adventure.did.use', { name: good.name }), ...changes].filter(Boolean).join(' ');
      },
    };
  });
}
