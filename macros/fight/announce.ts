import { copy } from '../../src/core/json';
import { recording } from '../saving/moment';

/** Triggers an event. What its handlers change is recorded, even if a handler of an earlier event left the passage. */
export function announce(event: string, detail: object): void {
  recording(() => document.dispatchEvent(new CustomEvent(event, { detail: copy(detail), bubbles: true })));
}
