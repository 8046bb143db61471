import { h, type VNode } from 'preact';
import type { ArrivalFinder, KnownArrivals } from '../playtest/arrivals';
import { button, progressView } from './parts';

function basisOf({ text, found, failure }: KnownArrivals, isOld: boolean): string {
  if (failure) return `How readers arrive could not be found. ${failure}`;
  if (found && isOld)
    return 'Readers arrive as they did before your edits, with the variables that they had then. Playtest again to renew that.';
  if (found) return 'Readers arrive as they did in a playtest, unless a fight has the option assume.';
  return text && !isOld
    ? 'No fight depends on how readers arrive.'
    : 'After a playtest, the odds use the levels, gear and variables that readers really arrive with.';
}

/** It stands above the odds while they are about to change. */
export function findingView(arrivals: ArrivalFinder): VNode | undefined {
  const { progress } = arrivals.known();
  if (progress === undefined) return undefined;
  return (
    <p class="note">
      {progressView('Finding how readers arrive; these odds may change', progress)}{' '}
      {button('Stop looking', arrivals.forget)}
    </p>
  );
}

/** What the odds rest on, for the draft with this text. */
export function arrivalsView(arrivals: ArrivalFinder, text: string): VNode | undefined {
  const known = arrivals.known();
  if (known.progress !== undefined) return undefined;
  return (
    <p class="note arrivals">
      {basisOf(known, known.text !== text)} {known.found && button('Use StoryInit’s values', arrivals.forget)}
    </p>
  );
}
