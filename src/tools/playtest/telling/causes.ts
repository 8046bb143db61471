/** Why a run was given up, and what the author should look for. */
import type { EndingKind, GivenUp } from '../run-record';

interface Cause {
  /** Follows "Runs" or "The run". */
  happened: string;
  advice: string;
}

/** The worst first. The last few may be limits of the playtest, and no fault of the story. */
export const CAUSES: Record<GivenUp, Cause> = {
  'no-start': {
    happened: 'never began',
    advice: 'No passage was shown. Look for an error in StoryInit or the story’s JavaScript.',
  },
  frozen: {
    happened: 'froze',
    advice: 'The page stopped answering. Look for a <<for>> or a script whose loop never ends.',
  },
  memory: {
    happened: 'ran out of memory',
    advice: 'Look for a list or a text that grows without end, or a passage that includes itself.',
  },
  redirects: {
    happened: 'bounced between passages',
    advice: 'Passages led to each other with nothing to press. Look for a <<goto>> whose condition stays true.',
  },
  'endless-fight': {
    happened: 'stayed in a fight that never ended',
    advice: 'Look for sides that cannot hurt each other, or that heal as fast as they are hurt.',
  },
  beaten: {
    happened: 'lost fight after fight',
    advice: 'Look for a retry that leaves the reader as weak as before, with no way to heal or to go round.',
  },
  steps: {
    happened: 'went round without ending',
    advice:
      'Look for a way out that is missing, or whose condition is never met. If the story is only long, allow more steps in a run. ' +
      'If it ends here, tag the passage "ending".',
  },
  restarted: {
    happened: 'stopped when the story restarted itself',
    advice: 'Look for Engine.restart() or a reload. If the story ends here, tag the passage "ending".',
  },
  'left-page': {
    happened: 'stopped when the story left its page',
    advice: 'Look for a script that opens another address. If the story ends here, tag the passage "ending".',
  },
  network: {
    happened: 'waited for the network',
    advice: 'A playtest has none, and a reader who is offline would stop here too. Put what it asks for in the story.',
  },
  unpressable: {
    happened: 'found nothing that the playtest can press',
    advice: 'A reader may be able to go on. Try it by hand, and start another playtest from the passage that follows.',
  },
};

export const ENDINGS: Record<EndingKind, string> = {
  tagged: 'is tagged "ending"',
  'nothing-to-press': 'has nothing to press',
  restart: 'offers only to start again',
};
