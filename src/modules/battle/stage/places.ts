import type { Seat } from '../../../kernel/fighter';
import { LIMITS } from '../../../kernel/limits';
import type { Card } from '../../../kernel/screen';

/**
 * Who of a side's `seats` has each place on the stage, given who had them `before`. Nobody changes places: a newcomer
 * takes that of someone who has gone to the reserves, or else a new one, or on a full stage that of one of the fallen.
 */
export function placesOf(seats: Seat[], cards: Card[], before: Seat[] = []): Seat[] {
  const isIdle = (seat: Seat): boolean => Boolean(cards[seat].out || cards[seat].absent);
  const places = [...before];
  for (const seat of seats.filter((each) => !before.includes(each))) {
    let place = places.findIndex((holder) => !seats.includes(holder));
    if (place < 0) place = places.length < LIMITS.side ? places.length : isIdle(seat) ? -1 : places.findIndex(isIdle);
    if (place >= 0 || !isIdle(seat)) places[place < 0 ? places.length : place] = seat;
  }
  return places.filter((seat) => seats.includes(seat));
}
