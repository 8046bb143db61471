import type { Moment } from '../../src/core/beat';
import { pick, type FlavorMemory } from '../../src/flavor/pick';
import type { Stage } from '../../src/flavor/stage';
import { joinsLines } from '../host';
import { words } from '../registry';
import { savedHtml, type Line } from './line';
import { render } from './render';
import { libraryFor } from './story-flavor';

export { newFlavorMemory } from '../../src/flavor/pick';
export type { FlavorMemory, Stage };

function builtInLine(moment: Moment, stage: Stage): Line | null {
  const markup = words[`line.${stage.rules}.${moment.name}`] ?? words[`line.${moment.name}`] ?? '';
  // The short name may be the story's own macro.
  const html = savedHtml(render(markup.replace(/<<agree\s/g, '<<haymaker-agree '), moment, stage));
  return html ? { html } : null;
}

/** Picks and renders one line for a moment. It advances `memory.stream` and replaces `memory.used`. */
export function tell(moment: Moment, stage: Stage, memory: FlavorMemory): Line | null {
  const written = pick(libraryFor(stage.rules)(moment, stage), memory, ({ text, passage }) => {
    const html = savedHtml(render(joinsLines(passage) ? text.replace(/\n+/g, ' ') : text, moment, stage));
    return html ? { html, from: passage.name } : null;
  });
  return written ?? builtInLine(moment, stage);
}
