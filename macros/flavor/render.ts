import type { Moment } from '../../src/core/beat';
import { messageOf } from '../../src/core/mistake';
import { grammarOf, type Grammar } from '../../src/flavor/grammar';
import { tagsThatHold, type Stage } from '../../src/flavor/stage';
import { h } from '../../src/ui/dom';
import { temporaries, wikify } from '../host';
import { words } from '../registry';

let speaking: Grammar | undefined;

/** The grammar of the line that is being rendered. */
export const currentGrammar = (): Grammar | undefined => speaking;

/** SugarCube reads a template's result as markup, and all of its markup needs ASCII punctuation. */
const asText = (text: string): string => text.replace(/[\n!-/:-@[-`{-~]/g, (mark) => `&#${mark.charCodeAt(0)};`);

/** Renders flavor markup. It never throws: an error shows in the line. */
export function render(markup: string, moment: Moment, stage: Stage): HTMLElement {
  const line = document.createElement('div');
  const { rules, scene, setting, turn, people } = stage;
  const temporary = temporaries();
  const { exchange } = temporary;
  const outer = speaking;
  try {
    const { actor, target, templates } = (speaking = grammarOf(moment, people, words));
    temporary.exchange = {
      damage: 0,
      ...moment.values,
      moment: moment.name,
      actor: actor.id,
      target: target.id,
      tags: tagsThatHold(moment, stage),
      turn,
      rules,
      scene,
      setting,
    };
    // Lending SugarCube a template has a cost. Only a macro or a variable can bring in one that the line does not name.
    const hasCode = /<<(?!(haymaker-)?agree )|[$_]/.test(markup);
    const needed = Object.entries(templates).filter(([name]) => hasCode || markup.includes(`?${name}`));
    wikify(markup, line, Object.fromEntries(needed.map(([name, text]) => [name, () => asText(text)])));
  } catch (error) {
    line.append(h('span', { class: 'error' }, messageOf(error)));
  }
  speaking = outer;
  if (exchange === undefined) delete temporary.exchange;
  else temporary.exchange = exchange;
  return line;
}
