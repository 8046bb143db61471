/** What `<<party>>` does, and the order of the members. */
import { parseIds } from '../../character/lists';
import { getOwn } from '../../kernel/json';
import { LIMITS } from '../../kernel/limits';
import { Mistake } from '../../kernel/mistake';
import { omit, type Options } from '../../kernel/options';
import type { App } from '../../play/app';
import { fighterOptions } from '../../play/definitions';
import { betweenFights, changeInPlace, refuse, type Act } from './act';
import { startAfresh } from './afresh';
import { makeVariables, roomFor } from './bag';
import { campOf } from './camp';
import { careerOf } from './career';
import { curveOf } from './levels';
import { nameIn } from './naming';
import { partyOf, partyOptions, saveParty } from './party';
import { changeGear } from './wear';

/** The options that a call changes, with its `members`. It throws for a wrong one, and changes nothing. */
export function partyChanges(app: App, ids: string[], options: Options, areAllDefined: boolean): Options {
  const { add, remove } = options;
  const changes = omit(options, (keyword) => ['add', 'remove', 'afresh'].includes(keyword));
  const before = partyOptions(app);
  const [joining, leaving] = [parseIds(add), parseIds(remove)];
  const members = parseIds([...(ids.length ? ids : parseIds(before.members)), ...joining]).filter(
    (id) => !leaving.includes(id),
  );
  const { rules, levels, active, bag, money } = { ...before, ...changes };
  if (!ids.length && !Object.keys(options).length)
    throw new Mistake('It needs its members, as in <<party "you" "mira">>.');
  if (new Set(ids).size < ids.length)
    throw new Mistake('A member is listed twice. For a twin, define a fighter that is like them.');
  if (rules && !getOwn(app.catalog, String(rules))?.engine)
    throw new Mistake(`Rules "${rules}" are not those of a battle. Use "battle", "d20", "gamebook" or a <<ruleset>>.`);
  if (bag && bag === money)
    throw new Mistake(`${bag} cannot be both the bag and the money. Give each its own variable.`);
  if (levels !== undefined) curveOf(String(levels))(1);
  if (members.length > (active ? LIMITS.party : LIMITS.side))
    throw new Mistake(
      `The party would have ${members.length} members. It takes ${LIMITS.side}, or ${LIMITS.party} with active to say how many fight.`,
    );
  if (areAllDefined) for (const id of [...ids, ...joining, ...leaving]) fighterOptions(app, id);
  return ids.length || add || remove ? { ...changes, members } : changes;
}

/** What the party gave them goes back to the bag, if there is room. They leave in what they came in. */
function handBackGear(app: App, id: string): void {
  const career = careerOf(app, id);
  const lent = career.worn.filter((piece) => career.progress.on?.includes(piece.id) && roomFor(app, piece));
  if (lent.length) changeGear(app, career, lent);
}

export function declareParty({ defined }: App, changes: Options): void {
  defined.party = { party: { ...defined.party?.party, ...changes } };
}

/** `unsettled` are the options that came from a story variable or a roll, which StoryInit may not give again. */
export function changeParty(app: App, ids: string[], options: Options, unsettled: string[] = []): void {
  const { host } = app;
  // In StoryInit a member may be defined further down.
  const changes = partyChanges(app, ids, options, Boolean(host.currentVisit()));
  if (host.currentVisit())
    return changeInPlace(app, () => {
      const latest = partyChanges(app, ids, options, true);
      if (options.afresh) startAfresh(app);
      const staying = parseIds(latest.members ?? partyOf(app).members);
      for (const id of partyOf(app).members) if (!staying.includes(id)) handBackGear(app, id);
      saveParty(app, { seed: partyOptions(app).seed ?? host.freshSeed(), ...latest });
      makeVariables(app);
    });
  if (options.afresh)
    throw new Mistake('In StoryInit there is no adventure to begin again. Put afresh in the passage or link that does so.');
  const rolled = host.startUp.hasRolled() ? ['members'] : [];
  declareParty(app, changes);
  saveParty(app, {
    seed: partyOptions(app).seed ?? host.freshSeed(),
    ...omit(changes, (keyword) => ![...unsettled, ...rolled].includes(keyword)),
  });
  // That roll is the pack's own, and unsettles nothing that the story defines next.
  host.startUp.hasRolled();
  makeVariables(app);
}

/** Moves a member one place up or down the order. */
export function moveAct(app: App, member: string, by: -1 | 1): Act {
  const shown = partyOf(app).members;
  const other: string | undefined = shown.includes(member) ? shown[shown.indexOf(member) + by] : undefined;
  return betweenFights(app, () =>
    other
      ? {
          detail: { act: 'move', member },
          run() {
            const all = parseIds(partyOptions(app).members);
            saveParty(app, { members: all.map((id) => (id === member ? other : id === other ? member : id)) });
            const name = nameIn(app, campOf(app, [careerOf(app, member)]));
            return app.say('adventure.did.move', { member: name, place: shown.indexOf(other) + 1 });
          },
        }
      : refuse(app, by < 0 ? 'first' : 'last'),
  );
}
