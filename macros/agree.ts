import { own } from '../src/core/json';
import { Mistake, messageOf } from '../src/core/mistake';
import { unknownName } from '../src/core/nearest';
import { conjugate } from '../src/flavor/verbs';
import { currentGrammar } from './flavor/render';
import { evaluate } from './host';
import type { MacroContext } from './host-types';

const ARGUMENT = /["“](.*?)["”]|['‘](.*?)['’](?!\S)|`(.*?)`|([$_]\S+)|[^\s,]+/g;

function agreed(raw: string): string {
  const subjects = currentGrammar()?.singular;
  if (!subjects) throw new Mistake('It works only in a passage tagged "flavor".');
  const forms: string[] = [];
  let singular = subjects.actor;
  for (const [typed, double, single, backquoted, variable] of raw.matchAll(ARGUMENT)) {
    const code = backquoted ?? variable;
    const word = code ? String(evaluate(code)) : (double ?? single ?? typed);
    const subject = forms.length ? own(subjects, word.toLowerCase().replace('?', '')) : undefined;
    if (subject !== undefined) singular = subject;
    else if (forms.length && word === typed) throw unknownName('subject', word, Object.keys(subjects));
    else forms.push(word);
  }
  if (!forms.length || forms.length > 2) throw new Mistake('It needs a verb, as in <<agree "swing" target>>.');
  return forms.length === 2 ? forms[Number(singular)] : conjugate(forms[0], singular);
}

/** `<<agree "swing">>`, `<<agree "grin" target>>`, or with both forms `<<agree "bist" "ist">>`. */
export function agree(context: MacroContext): void {
  try {
    context.output.appendChild(document.createTextNode(agreed(context.args.raw)));
  } catch (error) {
    context.error(messageOf(error));
  }
}
