import { asTag, type Circumstances } from '../../flavor/circumstances';
import { fingerprint, pick, type FlavorMemory } from '../../flavor/pick';
import { ONCE } from '../../flavor/tags';
import type { Variant } from '../../flavor/variants';
import type { Moment } from '../../kernel/beat';
import { register, type App } from '../../play/app';
import type { ShownFight } from '../../play/fight/shown-fight';
import { libraryFor } from '../../play/flavor/story-flavor';
import { topicsOf, withoutMuted } from '../../play/flavor/topics';
import type { Packing } from '../../play/module';
import { muteTopic } from '../../play/preferences';
import type { Line, SavedFight } from '../../play/saving/format';
import { readSaved, withoutEntry, writeSaved } from '../../play/saving/saved';
import type { Action } from '../../view/fight-page';
import { withLinksKept } from './line-links';

const FIGHTS_REMEMBERED = 12;

/** Picks and renders a writer's line for a moment. It advances `memory.stream` and replaces `memory.used`. */
function writtenLine(app: App, moment: Moment, circumstances: Circumstances, memory: FlavorMemory): Line | null {
  const render = (variant: Variant): Line | null => {
    const { text, passage } = variant;
    const once = passage.tags.some((tag) => asTag(tag) === ONCE) && fingerprint(variant);
    if (once && readSaved(app).read?.includes(once)) return null;
    const html = app.host.renderLine(
      withLinksKept(app.host.processText(passage, text)),
      moment,
      circumstances,
      app.words,
    );
    if (once && html) writeSaved(app, { read: [...(readSaved(app).read ?? []), once] });
    return html ? { html, from: passage.name } : null;
  };
  const earlier = Object.values(readSaved(app).lately ?? {}).join(' ');
  return pick(libraryFor(app, circumstances.rules)(moment, circumstances), memory, render, earlier);
}

function rememberLines(app: App, { flavor: { used } }: SavedFight): void {
  if (!used.length) return;
  const { lately = {} } = readSaved(app);
  const number = Math.max(0, ...Object.keys(lately).map(Number)) + 1;
  writeSaved(app, {
    lately: { ...withoutEntry(lately, String(number - FIGHTS_REMEMBERED)), [number]: used.join(' ') },
  });
}

function topicActions(app: App, shown: ShownFight): Action[] {
  return topicsOf(app).map(({ id, label, muted }) => ({
    id: `topic-${id}`,
    label: app.say('fight.mute-topic', { topic: label }),
    pressed: muted,
    run: () => shown.change(() => muteTopic(app, id, !muted)),
  }));
}

export default register({
  words: { 'fight.mute-topic': 'Mute: {topic}' },
  writtenLine,
  fightEnds: rememberLines,
  prepareLine: withLinksKept,
  filterLog: withoutMuted,
  extendPage: (app, shown, _fight, page) => ({ ...page, topics: topicActions(app, shown) }),
});

export const packing: Packing = { pastedIn: ['battles', 'duels'], isForFlavor: true };
