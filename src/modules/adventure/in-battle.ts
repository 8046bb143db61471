/** The bag and the rewards, as a battle that is under way has them. */
import { copy } from '../../kernel/json';
import type { Match } from '../../kernel/match';
import type { App } from '../../play/app';
import { allDefinitions } from '../../play/definitions';
import type { SavedFight } from '../../play/saving/format';
import type { FightPage } from '../../view/fight-page';
import { Gatherer } from '../battle/definitions/gather';
import { countOf, heldIds } from './bag';
import { doesSomething, findGood, type Good } from './goods';
import { memberOf } from './member';
import { partyOf } from './party';
import { isBattle } from './saved-battle';

const isUsable = (good?: Good): boolean => good?.kind === 'item' && doesSomething(good.options);

/** A battle takes in only the items that the bag holds. The story may put another kind there before it is over. */
export function widenMatch(app: App, fight: SavedFight): Match | undefined {
  if (!isBattle(app, fight) || !fight.match.config.items) return undefined;
  const { items } = fight.match.config;
  const known = new Set(items);
  const added = heldIds(app).filter((id) => !known.has(id) && isUsable(findGood(app, id)));
  if (!added.length) return undefined;
  const config = { ...copy(fight.match.config), items: [...items, ...added] };
  const gatherer = new Gatherer(config, allDefinitions(app));
  for (const id of added) gatherer.maneuver(id);
  return { ...fight.match, config };
}

export function extendPage(app: App, fight: SavedFight, page: FightPage): FightPage {
  if (!isBattle(app, fight)) return page;
  const { gains = [], match } = fight;
  const { screen } = page;
  const lines = (areLevels: boolean): string[] =>
    gains.flatMap(({ kind, text }) => ((kind === 'level') === areLevels ? text : []));
  const { members, rules } = partyOf(app);
  const hasGrown = lines(true).length > 0 && rules === fight.rules;
  // The battle's own figures are those from before the level.
  const cards = screen.cards.map((card, seat) => {
    const { id } = fight.people[seat];
    return hasGrown && !card.side && members.includes(id) ? { ...card, meters: memberOf(app, id).card.meters } : card;
  });
  return {
    ...page,
    screen: {
      ...screen,
      cards,
      choices: screen.choices.filter(
        ({ option, unavailable }) => !unavailable || !match.config.items?.includes(option) || countOf(app, option),
      ),
      spoils: [...(screen.spoils ?? []), ...lines(false)],
      growth: lines(true),
    },
  };
}
