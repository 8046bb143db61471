import type { Person, Seat } from '../../kernel/fighter';
import type { Card } from '../../kernel/screen';
import type { App } from '../app';
import type { SavedFight } from '../saving/format';
import { gameFor, tellingFor } from './saved-fight';
import { syncedWithStory } from './sync-with-story';

export interface FighterCard {
  person: Person;
  card: Card;
}

export const pictured = ({ host }: App, person: Person): Person & { portraitUrl?: string } => ({
  ...person,
  portraitUrl: person.portrait && host.imageUrl(person.portrait),
});

/** One fighter of a fight, to show apart from it. */
export function cardInFight(app: App, fight: SavedFight, seat: Seat): FighterCard {
  const game = gameFor(app, fight);
  const { ruleset } = game;
  // A link may have changed a bound variable since the last turn.
  const { match } = fight.result ? fight : syncedWithStory(app, game, fight);
  const card =
    ruleset.storyActs?.card(match, seat, app.say) ??
    ruleset.present(ruleset.view(match.config, match.state, null), [], tellingFor(app, { ...fight, match }), []).cards[
      seat
    ];
  return { person: fight.people[seat], card };
}
