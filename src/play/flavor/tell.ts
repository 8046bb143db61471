import type { Moment } from '../../kernel/beat';
import { own } from '../../kernel/json';
import type { Circumstances } from '../../flavor/circumstances';
import { fingerprint, pick, type FlavorMemory } from '../../flavor/pick';
import { asTag, ONCE } from '../../flavor/tags';
import type { App } from '../app';
import type { Line } from '../saving/format';
import { readSaved, writeSaved } from '../saving/saved';
import { libraryFor } from './story-flavor';

function builtInLine(app: App, moment: Moment, circumstances: Circumstances): Line | null {
  const { rules } = circumstances;
  const keys = [rules, own(app.catalog, rules)?.family].map((name) => `line.${name}.${moment.line ?? moment.name}`);
  const markup = app.words[keys[0]] ?? app.words[keys[1]] ?? app.words[`line.${moment.name}`] ?? '';
  // The short name may be the story's own macro.
  const html = app.host.renderLine(markup.replace(/<<agree\s/g, '<<haymaker-agree '), moment, circumstances, app.words);
  return html ? { html } : null;
}

/** Picks and renders one line for a moment. It advances `memory.stream` and replaces `memory.used`. */
export function tell(app: App, moment: Moment, circumstances: Circumstances, memory: FlavorMemory): Line | null {
  const written = pick(libraryFor(app, circumstances.rules)(moment, circumstances), memory, (variant) => {
    const { text, passage } = variant;
    const once = passage.tags.some((tag) => asTag(tag) === ONCE) && fingerprint(variant);
    if (once && readSaved(app).read?.includes(once)) return null;
    const html = app.host.renderLine(app.host.processText(passage, text), moment, circumstances, app.words);
    if (once && html) writeSaved(app, { read: [...(readSaved(app).read ?? []), once] });
    return html ? { html, from: passage.name } : null;
  });
  return written ?? builtInLine(app, moment, circumstances);
}
