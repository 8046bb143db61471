import { getOwn } from '../kernel/json';
import { conjugate, templateText, type Grammar } from './grammar';

/** Words that no markup can be made of; a template; or `<<agree>>` as the built-in lines use it. */
const PIECE = /([\p{L} ,.]+)|\?([\w-]+)|<<haymaker-agree "([a-z]*(?:[a-rt-z]|ss))"(?: ([a-z-]+))?>>|[^]/gu;

/** The text of a line that has no markup but its grammar. Most have none, and SugarCube takes far longer to find that. */
export function plainLine(markup: string, grammar: Grammar): string | undefined {
  let line = '';
  for (const [, words, template, verb, subject = 'actor'] of markup.matchAll(PIECE)) {
    const singular = getOwn(grammar.singular, subject);
    const conjugated = verb && singular !== undefined ? conjugate(verb, singular) : undefined;
    const text = template ? templateText(grammar, template) : (words ?? conjugated);
    if (text === undefined) return undefined;
    line += text;
  }
  return line;
}
