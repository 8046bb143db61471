import { asTag, type Circumstances } from '../../flavor/circumstances';
import { fingerprint, pick, type FlavorMemory } from '../../flavor/pick';
import { ONCE } from '../../flavor/tags';
import type { Moment } from '../../kernel/beat';
import { register, type App } from '../../play/app';
import { libraryFor } from '../../play/flavor/story-flavor';
import type { Packing } from '../../play/module';
import type { Line } from '../../play/saving/format';
import { readSaved, writeSaved } from '../../play/saving/saved';

/** Picks and renders a writer's line for a moment. It advances `memory.stream` and replaces `memory.used`. */
function writtenLine(app: App, moment: Moment, circumstances: Circumstances, memory: FlavorMemory): Line | null {
  return pick(libraryFor(app, circumstances.rules)(moment, circumstances), memory, (variant) => {
    const { text, passage } = variant;
    const once = passage.tags.some((tag) => asTag(tag) === ONCE) && fingerprint(variant);
    if (once && readSaved(app).read?.includes(once)) return null;
    const html = app.host.renderLine(app.host.processText(passage, text), moment, circumstances, app.words);
    if (once && html) writeSaved(app, { read: [...(readSaved(app).read ?? []), once] });
    return html ? { html, from: passage.name } : null;
  });
}

export default register({ writtenLine });

export const packing: Packing = { pastedIn: ['battles', 'duels'], isForFlavor: true };
