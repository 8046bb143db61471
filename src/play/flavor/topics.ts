/** The subjects that a reader may mute. */
import { capitalise } from '../../kernel/words';
import type { App } from '../app';
import { preferencesOf } from '../preferences';
import type { SavedEntry } from '../saving/format';

function topicsByPassage(app: App): Map<string, string[]> {
  return (app.flavor.topics ??= new Map(
    app.host.passages().flatMap(({ name, tags }): [string, string[]][] => {
      const topics = tags.flatMap((tag) => /^topic-(.+)/.exec(tag.toLowerCase())?.[1] ?? []);
      return topics.length ? [[name, topics]] : [];
    }),
  ));
}

export interface Topic {
  id: string;
  label: string;
  muted: boolean;
}

export function topicsOf(app: App): Topic[] {
  const { muted = [] } = preferencesOf(app);
  const ids = [...new Set([...topicsByPassage(app).values()].flat())].sort();
  return ids.map((id) => ({ id, label: capitalise(id.replace(/-/g, ' ')), muted: muted.includes(id) }));
}

/** The entries without their lines on muted topics. The facts stay. */
export function withoutMuted(app: App, log: SavedEntry[]): SavedEntry[] {
  const { muted = [] } = preferencesOf(app);
  if (!muted.length) return log;
  const isMuted = (passage: string = ''): boolean =>
    !!topicsByPassage(app)
      .get(passage)
      ?.some((topic) => muted.includes(topic));
  return log.map((entry) => ({ ...entry, lines: entry.lines.filter(({ from }) => !isMuted(from)) }));
}
