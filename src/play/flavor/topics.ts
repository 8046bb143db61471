/** The subjects that a reader may mute. */
import { capitalise } from '../../kernel/words';
import type { App } from '../app';
import { preferencesOf } from '../preferences';
import type { Line, SavedEntry } from '../saving/format';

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

/** The entries with the built-in sentence in place of each line on a muted topic. */
export function withoutMuted(app: App, log: SavedEntry[]): SavedEntry[] {
  const { muted = [] } = preferencesOf(app);
  if (!muted.length) return log;
  const isMuted = (passage: string = ''): boolean =>
    !!topicsByPassage(app)
      .get(passage)
      ?.some((topic) => muted.includes(topic));
  const shown = (line: Line): Line | Line[] =>
    !isMuted(line.from) ? line : line.fact ? { html: '', fact: line.fact } : [];
  return log.map((entry) => ({ ...entry, lines: entry.lines.flatMap(shown) }));
}
