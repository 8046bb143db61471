import type { Moment } from '../kernel/beat';
import { messageOf } from '../kernel/mistake';
import type { Words } from '../kernel/words';
import { tagsThatHold, type Circumstances } from '../flavor/circumstances';
import { grammarOf, templateNames, templateText, withOwners, type Grammar } from '../flavor/grammar';
import { plainLine } from '../flavor/plain-line';
import { makeElement } from '../view/dom';
import { wikify } from './globals/markup';
import { temporaries } from './globals/state';

/** SugarCube reads a template's result as markup, and all of its markup needs ASCII punctuation. */
const asText = (text: string): string => text.replace(/[\n!-/:-@[-`{-~]/g, (mark) => `&#${mark.charCodeAt(0)};`);

/** Lending SugarCube a template has a cost. Only a macro or a variable can bring in one that the line does not name. */
function templatesFor(markup: string, grammar: Grammar): Record<string, () => string> {
  const hasCode = /<<(?!(haymaker-)?agree )|[$_]/.test(markup);
  const written = markup.match(/\?[\w-]+/g)?.map((template) => template.slice(1)) ?? [];
  const templates: Record<string, () => string> = {};
  for (const name of new Set([...written, ...(hasCode ? templateNames(grammar) : [])])) {
    // SugarCube reads "?target--and" as one name, where the writer means a template and a dash.
    const [own, ...rest] = name.split('--');
    const text = own ? templateText(grammar, own) : undefined;
    if (text !== undefined) templates[name] = () => [asText(text), ...rest].join('--');
  }
  return templates;
}

export interface Renderer {
  /** Renders flavor markup. It never throws: an error shows in the line. */
  render(markup: string, moment: Moment, circumstances: Circumstances, words: Words): HTMLElement;
  /** The grammar of the line that is being rendered. */
  currentGrammar(): Grammar | undefined;
}

export function createRenderer(): Renderer {
  let speaking: Grammar | undefined;

  function render(markup: string, moment: Moment, circumstances: Circumstances, words: Words): HTMLElement {
    const line = document.createElement('div');
    const { rules, scene, setting, turn, people, standing } = circumstances;
    const temporary = temporaries();
    const { exchange } = temporary;
    const outer = speaking;
    try {
      const { actor, target } = (speaking = grammarOf(moment, people, words));
      const spoken = withOwners(markup, speaking);
      const plain = plainLine(spoken, speaking);
      if (plain !== undefined) line.textContent = plain;
      else {
        temporary.exchange = {
          damage: 0,
          ...moment.values,
          moment: moment.name,
          actor: actor.id,
          target: target.id,
          tags: tagsThatHold(moment, circumstances),
          standing: people.filter((_, seat) => standing?.includes(seat) ?? true).map(({ id }) => id),
          turn,
          rules,
          scene,
          setting,
        };
        wikify(spoken, line, templatesFor(spoken, speaking));
      }
    } catch (error) {
      line.append(makeElement('span', { class: 'error' }, messageOf(error)));
    }
    speaking = outer;
    if (exchange === undefined) delete temporary.exchange;
    else temporary.exchange = exchange;
    return line;
  }

  return { render, currentGrammar: () => speaking };
}
