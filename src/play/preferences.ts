/** What the reader has asked not to meet. It is saved, but going Back must not take it back. */
import type { App } from './app';
import type { Preferences } from './saving/format';
import { readSaved, writeSaved } from './saving/saved';

/** What has been saved counts too, and is noted, so that it also outlives a step Back after a reload. */
export function preferencesOf(app: App): Preferences {
  const { preferences } = app;
  const { muted = [], music } = readSaved(app);
  for (const topic of muted) if (!preferences.topics.has(topic)) preferences.topics.set(topic, true);
  if (music === false) preferences.music ??= false;
  const topics = [...preferences.topics].flatMap(([topic, isMuted]) => (isMuted ? topic : []));
  return { muted: topics.sort(), music: preferences.music ?? music };
}

export function muteTopic(app: App, topic: string, mute: boolean): void {
  app.preferences.topics.set(topic, mute);
  writeSaved(app, { muted: preferencesOf(app).muted });
}

export function allowMusic(app: App, music: boolean): void {
  app.preferences.music = music;
  writeSaved(app, { music });
}
