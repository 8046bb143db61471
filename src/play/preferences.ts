/** What the reader has asked for. The browser keeps it, so that no Back or load takes it back. A save has a copy of what is muted. */
import { getOwn, isRecord } from '../kernel/json';
import type { App } from './app';
import type { Preferences } from './saving/format';
import { readSaved, writeSaved } from './saving/saved';

type Choices = Record<string, unknown>;

/** A topic is a tag, and so has no space. */
const MUSIC = ' music';
const isTopic = (name: string): boolean => name[0] !== ' ';

function storedChoices({ host }: App): Choices {
  const stored = host.preferences.read();
  return isRecord(stored) ? stored : {};
}

/** Another tab may have chosen too. If the browser cannot store them, they last while the page does. */
function choose(app: App, choices: Choices): void {
  app.choices = { ...app.choices, ...storedChoices(app), ...choices };
  app.host.preferences.write(app.choices);
}

/** What a save from another browser has muted counts too, from then on. */
export function preferencesOf(app: App): Preferences {
  const known = (app.choices ??= storedChoices(app));
  const { muted = [], music } = readSaved(app);
  const saved = [
    ...muted.map((topic) => [topic, true] as const),
    ...(music === false ? [[MUSIC, false] as const] : []),
  ];
  const unknown = saved.filter(([name]) => getOwn(known, name) === undefined);
  if (unknown.length) choose(app, Object.fromEntries(unknown));
  const { choices } = app;
  return {
    muted: Object.keys(choices)
      .filter((name) => isTopic(name) && choices[name])
      .sort(),
    music: MUSIC in choices ? !!choices[MUSIC] : music,
  };
}

type Setting = 'pace' | 'sound';

/** Undefined until the reader has chosen. */
export const settingOf = (app: App, name: Setting): unknown => (app.choices ??= storedChoices(app))[` ${name}`];

export const chooseSetting = (app: App, name: Setting, value: string | boolean): void =>
  choose(app, { [` ${name}`]: value });

export function muteTopic(app: App, topic: string, mute: boolean): void {
  choose(app, { [topic]: mute });
  writeSaved(app, { muted: preferencesOf(app).muted });
}

export function allowMusic(app: App, music: boolean): void {
  choose(app, { [MUSIC]: music });
  writeSaved(app, { music });
}
