import { attempt } from '../../tools/attempt';
import type { StoryWindow } from '../../tools/story/running-story';
import type { ChangedVariables, FrameEvents, PassageArrival } from './protocol';

/** What the frame's script uses of a started story's window. */
interface FrameWindow extends StoryWindow {
  SugarCube: NonNullable<StoryWindow['SugarCube']> & {
    State: { passage: string; variables: Record<string, unknown> };
    Story: { has(name: string): boolean };
  };
  jQuery(target: Document): { on(event: string, handler: () => void): void };
}

export const storyWindow = (): Window & FrameWindow => window as Window & typeof globalThis & FrameWindow;

/** An instance of a class would come back from JSON without its methods. */
function refuseInstances(this: Record<string, unknown>, key: string, value: unknown): unknown {
  const held = this[key];
  const isPlain = Object(held) !== held || Array.isArray(held) || Object.getPrototypeOf(held) === Object.prototype;
  if (!isPlain) throw new TypeError('Not plain data.');
  return value;
}

function plainVariables(): Map<string, string> {
  const entries = Object.entries(storyWindow().SugarCube.State.variables);
  return new Map(
    entries.flatMap(([name, value]) => {
      const json = attempt(() => JSON.stringify(value, refuseInstances));
      return json === undefined ? [] : [[name, json]];
    }),
  );
}

function changedSince(start: Map<string, string>): ChangedVariables {
  const changed = [...plainVariables()].filter(([name, json]) => json !== start.get(name));
  return Object.fromEntries(changed.map(([name, is]) => [name, { was: start.get(name), is }]));
}

/** Goes from the first passage to `place`, and tells of each later move. It gives the name of the passage shown. */
export function showPassage(
  place: PassageArrival | undefined,
  workshop: Pick<FrameEvents, 'arrived' | 'restarted'>,
): string {
  const { SugarCube, jQuery } = storyWindow();
  const { State, Story, Engine } = SugarCube;
  const start = plainVariables();
  if (place && place.passage !== State.passage && Story.has(place.passage)) {
    for (const [name, { was, is }] of Object.entries(place.changed)) {
      // Where the author has changed what a variable starts as, the edit wins.
      if (was === start.get(name)) State.variables[name] = JSON.parse(is);
    }
    Engine.play(place.passage);
  }
  jQuery(document).on(':passagestart', () =>
    workshop.arrived({ passage: State.passage, changed: changedSince(start) }),
  );
  jQuery(document).on(':enginerestart', () => workshop.restarted());
  return State.passage;
}
