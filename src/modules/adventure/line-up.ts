/** What `party` and `meets` stand for in a `<<fight>>`. */
import { parseIds } from '../../character/lists';
import { getOwn } from '../../kernel/json';
import type { Options } from '../../kernel/options';
import type { App } from '../../play/app';
import { seedOf } from '../../play/describe-fight';
import { PARTY, VERSUS } from '../../play/lineup';
import type { Lineup, Start } from '../../play/module';
import { drawEncounter, encountersAt } from './encounters';
import { membersOf, partyOf } from './party';

/** The party's own options are those of each battle that a member fights for the reader. */
function withParty(app: App, { ids: typed, options }: Lineup): Lineup {
  const { members, rules, active } = partyOf(app);
  const ids = typed.flatMap((id) => (id === PARTY ? membersOf(app).filter((member) => !typed.includes(member)) : id));
  const isTheirs = ids.slice(0, Math.max(0, ids.indexOf(VERSUS))).some((id) => members.includes(id));
  const isBattle = getOwn(app.catalog, String(options.rules ?? rules))?.engine;
  const usual: Options = isTheirs && isBattle ? { rules, ...(active && typed.includes(PARTY) && { active }) } : {};
  return { ids, options: { ...usual, ...options } };
}

/** From here on, `meets` is the id of the encounter. */
function withEncounter(app: App, { ids, options }: Lineup, start?: Start): Lineup {
  const place = String(options.meets);
  const seed = start && seedOf(app, options);
  const { id, foes, options: own } = drawEncounter(app, place, seed ?? '', start);
  const interrupts = [...new Set([...parseIds(options.interrupts), ...parseIds(own.interrupts)])];
  return {
    ids: [...ids, ...(ids.includes(VERSUS) ? [] : [VERSUS]), ...foes],
    options: {
      scene: place,
      ...options,
      meets: id,
      ...(seed !== undefined && { seed }),
      ...(interrupts.length && { interrupts }),
    },
  };
}

export const lineUp = (app: App, fight: Lineup, start?: Start): Lineup =>
  withParty(app, fight.options.meets ? withEncounter(app, fight, start) : fight);

export function alternatives(app: App, { ids, options }: Lineup): Lineup[] | undefined {
  const { meets } = options;
  if (!meets) return undefined;
  return encountersAt(app, String(meets)).map(({ id }) => ({ ids, options: { scene: meets, ...options, meets: id } }));
}
