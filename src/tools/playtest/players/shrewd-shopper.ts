/** What a shrewd reader does on an adventure's screens. */
import type { Offer, PartyFigures, UnseenAdventure } from '../../../play/unseen';
import { healthShare, total } from './figures';
import type { Luck } from './luck';

export type Listed = ReturnType<UnseenAdventure['offers']>[number];

/** Shares of Health, under which the party pays for a rest, and a member takes a potion. */
const HURT = { party: 0.7, member: 0.5 };
/** How many of an item it likes to carry. */
const STOCK = { mends: 3, fights: 2, none: 1 };

export const wantsRest = ({ members }: PartyFigures): boolean =>
  members.length > 0 && (healthShare(members) < HURT.party || members.some(({ health }) => health <= 0));

/** It grows ever more slowly, so a point of a small stat counts for more than one of Health. */
const worthOf = (figure: number): number => Math.asinh(figure / 5);

/** Each piece has one worth to each member, so no swap is ever undone. */
function gainFrom(adventure: UnseenAdventure, member: string, id: string): number {
  const tried = adventure.tryOn(member, id);
  if (!tried) return 0;
  const beyondStats = (piece: string): number => {
    const { price = 0, hasPowers } = adventure.good(piece);
    return (hasPowers ? 0.1 : 0.001) * (1 + worthOf(price));
  };
  const inStats = total(tried.changes.map(({ from, to }) => worthOf(to) - worthOf(from)));
  return inStats + beyondStats(id) - total(tried.removed.map(beyondStats));
}

const bestGain = (adventure: UnseenAdventure, { members }: PartyFigures, id: string): number =>
  Math.max(0, ...members.map((member) => (member.wears.includes(id) ? 0 : gainFrom(adventure, member.id, id))));

/** The most pressing comes first. Nothing is done that has no rank. */
function rankOf(adventure: UnseenAdventure, party: PartyFigures, { act, id = '', member = '' }: Listed): number {
  const { members, bag } = party;
  const held = Object.hasOwn(bag, id) ? bag[id] : 0;
  const squashed = (gain: number): number => gain / (1 + gain);
  if (act === 'spend') return 9;
  if (act === 'rest') return wantsRest(party) ? 7 : 0;
  if (act === 'use') return healthShare(members.filter((each) => each.id === member)) < HURT.member ? 6 : 0;
  if (act === 'wear') {
    const gain = gainFrom(adventure, member, id);
    return gain > 0 ? 8 + squashed(gain) : 0;
  }
  if (act !== 'buy' && act !== 'sell') return 0;
  const { kind, use } = adventure.good(id);
  const isGear = kind === 'gear';
  if (act === 'sell') return (isGear ? !bestGain(adventure, party, id) : use === 'none' && held > STOCK.none) ? 5 : 0;
  if (isGear) {
    const gain = held ? 0 : bestGain(adventure, party, id);
    return gain && 3 + squashed(gain);
  }
  if (held >= STOCK[use]) return 0;
  return use === 'mends' ? (held ? 2 : 4) : 1;
}

export function shrewdOffer<Entry extends Listed>(
  adventure: UnseenAdventure,
  party: PartyFigures,
  all: Entry[],
  luck: Luck,
): { listed: Entry; offer: Offer } | undefined {
  const ranked = all.flatMap((listed) => {
    // To weigh a ware is slower than to find that it cannot be paid for.
    const made = listed.act === 'buy' || listed.act === 'rest' ? listed.make() : undefined;
    if (listed.act === 'buy' && !made) return [];
    const isFreeRest = listed.act === 'rest' && !made?.price && healthShare(party.members) < 1;
    const rank = isFreeRest ? 7 : rankOf(adventure, party, listed);
    const offer = rank > 0 && (made ?? listed.make());
    return offer ? { listed, offer, rank } : [];
  });
  const best = Math.max(...ranked.map(({ rank }) => rank));
  return luck.pick(ranked.filter(({ rank }) => rank === best));
}
