/** What a player does on the screens of an adventure: the shop, the party's sheet and a rest. */
import { cached } from '../../../kernel/memo';
import { messageOf } from '../../../kernel/mistake';
import { whileReading } from '../../../play/reading';
import type { Offer, PartyFigures, UnseenAdventure } from '../../../play/unseen';
import type { Journal } from '../journal';
import type { Luck } from './luck';
import { pressOfOffer, type Press } from './presses';
import { shrewdOffer, type Listed } from './shrewd-shopper';
import type { StoryPage } from '../page/story-page';
import type { UnseenScreen } from './unseen-play';

export class ScreenPlayer {
  private readonly tried = new Map<string, ReturnType<UnseenAdventure['tryOn']>[]>();
  private latest?: PartyFigures;
  /** The party and the screens with which a shrewd reader last found nothing to do. */
  private content?: string;

  constructor(
    private readonly page: StoryPage,
    private readonly journal: Journal,
    private readonly luck: Luck,
  ) {}

  /** A screen would show this mistake in its place. */
  private orError<Result>(read: () => Result): Result | undefined {
    try {
      return read();
    } catch (error) {
      return void this.journal.error(messageOf(error));
    }
  }

  party(): PartyFigures | undefined {
    const { offered, wanted } = this.journal;
    const { adventure } = this.page.unseen ?? {};
    const party = (this.latest = this.orError(() => adventure?.party()));
    for (const id of party?.members.flatMap(({ wears }) => wears) ?? [])
      for (const list of [offered, wanted]) list.add(`gear ${id}`);
    for (const id of Object.keys(party?.bag ?? {})) {
      const { kind, use } = adventure?.good(id) ?? {};
      offered.add(`${kind} ${id}`);
      // A key is of use without being used.
      if (kind === 'item' && use === 'none') wanted.add(`item ${id}`);
    }
    return party;
  }

  /** Those in the sidebar count, since a reader would use them. */
  private screens(): UnseenScreen[] {
    return this.page.unseen?.screens((marker) => this.page.isInReach(marker)) ?? [];
  }

  private listed({ name, call }: UnseenScreen): Listed[] {
    const listed = this.orError(() => this.page.unseen?.adventure?.offers(name, call)) ?? [];
    for (const { act, id, user } of listed)
      for (const kind of act === 'buy' ? ['item', 'gear'] : user ? ['maneuver'] : [])
        this.journal.offered.add(`${kind} ${id}`);
    return listed;
  }

  offers(screens: UnseenScreen[] = this.screens()): [UnseenScreen, Offer][] {
    return screens.flatMap((screen) =>
      this.listed(screen).flatMap(({ make }): [UnseenScreen, Offer][] => {
        const offer = this.orError(make);
        return offer ? [[screen, offer]] : [];
      }),
    );
  }

  /** To try a piece on is slow, and comes out the same until its wearer grows or changes gear. */
  private remembering({ tryOn }: UnseenAdventure, { members }: PartyFigures): UnseenAdventure['tryOn'] {
    return (member, id) => {
      const { level, wears } = members.find((each) => each.id === member) ?? {};
      return cached(this.tried, `${member} ${id} ${level} ${wears}`, () => [tryOn(member, id)])[0];
    };
  }

  /** A rest that leads on is a link. */
  waysOn(): Press[] {
    const rests = this.screens().filter(({ call }) => call.options.next !== undefined);
    return this.offers(rests).map(([screen, offer]) => pressOfOffer(screen, offer, this.journal));
  }

  /** What the player does before taking one of so many ways on. To a careless one, each screen is one more way. */
  pressAhead(ways: number): Press | undefined {
    const { journal, luck } = this;
    const { app, adventure } = this.page.unseen ?? {};
    const screens = this.screens();
    if (!app || !adventure || !screens.length) return undefined;
    if (journal.order.player === 'careless') {
      const staying = screens.filter(({ call }) => call.options.next === undefined);
      for (const screen of staying) if (screen.name === 'shop') this.listed(screen);
      const screen = luck.chance(staying.length / (staying.length + ways)) && luck.pick(staying);
      const picked = screen && luck.pick(this.offers([screen]));
      return picked ? pressOfOffer(...picked, journal) : undefined;
    }
    const party = this.latest ?? { members: [], bag: {}, money: 0 };
    const situation = JSON.stringify([party, screens.map(({ name, call }) => [name, call.options])]);
    if (situation === this.content) return undefined;
    const best = whileReading(app, () => {
      const listed = screens.flatMap((screen) => this.listed(screen).map((each) => ({ ...each, screen })));
      return this.orError(() =>
        shrewdOffer({ ...adventure, tryOn: this.remembering(adventure, party) }, party, listed, luck),
      );
    });
    if (!best) this.content = situation;
    return best && pressOfOffer(best.listed.screen, best.offer, journal);
  }
}
