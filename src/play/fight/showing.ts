/** What the page needs to act out a move, and the reader's say in it. */
import { isBuiltInSound, type Deed } from '../../kernel/acting';
import { PACES, type Action, type Pace, type Showing, type Step } from '../../view/fight-page';
import type { App } from '../app';
import { chooseSetting, settingOf } from '../preferences';
import type { SavedFight } from '../saving/format';
import { yieldingOption } from '../tables';
import { missingTrack, tellAuthor } from '../validate-fight';
import type { RecordedEntry } from './move-recorder';
import { gameFor, screenOf } from './saved-fight';
import type { ShownFight } from './shown-fight';

export const entryKey = ({ bout }: ShownFight, number: number): string => `${bout}:${number}:`;

/** The reader's choice, or else the author's. */
function settingIn(app: App, { plan }: ShownFight, name: 'pace' | 'sound'): unknown {
  return settingOf(app, name) ?? yieldingOption(app, plan.options, name);
}

function paceOf(app: App, shown: ShownFight): Pace {
  const chosen = settingIn(app, shown, 'pace');
  return PACES.find((pace) => pace === chosen) ?? (shown.plan.options.look === 'prose' ? 'instant' : 'normal');
}

function withKnownSound(app: App, deed: Deed): Deed {
  const [warning] = deed.sound && !isBuiltInSound(deed.sound) ? missingTrack(app, deed.sound) : [];
  if (!warning) return deed;
  tellAuthor(app, warning);
  return { ...deed, sound: undefined };
}

/** Call it once for each page, since it takes what the recorder has. */
export function showingOf(app: App, shown: ShownFight, fight: SavedFight): Showing {
  const { ruleset } = gameFor(app, fight);
  const { config, humans } = fight.match;
  const stepOf = ({ number, beats, events = [], state }: RecordedEntry): Step => ({
    entry: entryKey(shown, number),
    deeds: events.flatMap((event) => ruleset.deedOf?.(config, event) ?? []).map((deed) => withKnownSound(app, deed)),
    moments: beats.flatMap(({ moments }) => moments),
    screen: state && (() => screenOf(app, fight, ruleset.view(config, state, humans === 1 ? 0 : null))),
  });
  return {
    pace: paceOf(app, shown),
    steps: shown.plan.recorder?.take().map(stepOf) ?? [],
    play: settingIn(app, shown, 'sound') ? app.host.playSound : undefined,
  };
}

export function paceAndSoundTools(app: App, shown: ShownFight): Action[] {
  const pace = paceOf(app, shown);
  const pressed = !!settingIn(app, shown, 'sound');
  function stepPace(): void {
    const next = PACES[(PACES.indexOf(pace) + 1) % PACES.length];
    chooseSetting(app, 'pace', next);
    shown.notice = app.say(`fight.pace.${next}`);
  }
  function toggleSound(): void {
    chooseSetting(app, 'sound', !pressed);
    if (!pressed) app.host.playSound('heal');
  }
  return [
    { id: 'pace', label: app.say(`fight.pace.${pace}`), icon: pace, run: () => shown.change(stepPace) },
    { id: 'sound', label: app.say('fight.sound'), icon: 'sound', pressed, run: () => shown.change(toggleSound) },
  ];
}
