import { h, type VNode } from 'preact';
import type { ArrivalFinder, KnownArrivals } from '../playtest/arrivals';
import { button, progressView } from './parts';

function basisOf({ text, found, failure }: KnownArrivals, isOld: boolean): string {
  if (failure) return `How readers arrive could not be found. ${failure}`;
  if (found && isOld)
    return 'Readers arrive as they did before your edits, with the variables that they had then. Playtest again to renew that.';
  if (found) return 'Where a fight has no assume, readers arrive as they did in a playtest.';
  return text && !isOld
    ? 'No fight depends on how readers arrive.'
    : 'After a playtest, a fight with no assume takes how readers really arrive.';
}

/** What the odds rest on, for the draft with this text. */
export function arrivalsView(arrivals: ArrivalFinder, text: string): VNode {
  const known = arrivals.known();
  const { progress, found } = known;
  const isFinding = progress !== undefined;
  return (
    <p class="note arrivals">
      {isFinding ? progressView('Finding how readers arrive', progress) : basisOf(known, known.text !== text)}{' '}
      {(isFinding || found) && button(isFinding ? 'Stop looking' : 'Use StoryInit’s values', arrivals.forget)}
    </p>
  );
}
