import { conjugate, type Grammar } from '../src/flavor/grammar';
import { getOwn } from '../src/kernel/json';
import { Mistake } from '../src/kernel/mistake';
import { isBareWord, tokensOf } from '../src/kernel/tokens';
import { unknownName } from '../src/kernel/unknown-name';
import { valueOf } from '../src/sugarcube/argument-value';
import type { SugarCubeApp } from '../src/sugarcube/host';
import type { MacroContext } from '../src/sugarcube/types';

/** Reads the arguments of `<<agree>>`, which are not keywords and values. */
function agreedVerb(raw: string, grammar: Grammar | undefined): string {
  const subjects = grammar?.singular;
  if (!subjects) throw new Mistake('It works only in a passage tagged "flavor".');
  const forms: string[] = [];
  let singular = subjects.actor;
  for (const token of tokensOf(raw)) {
    const word = String(valueOf(token));
    const subject = forms.length ? getOwn(subjects, word.toLowerCase().replace('?', '')) : undefined;
    if (subject !== undefined) singular = subject;
    else if (forms.length && isBareWord(token)) throw unknownName('subject', word, Object.keys(subjects));
    else forms.push(word);
  }
  if (!forms.length || forms.length > 2) throw new Mistake('It needs a verb, as in <<agree "swing" target>>.');
  return forms.length === 2 ? forms[Number(singular)] : conjugate(forms[0], singular);
}

/** `<<agree "swing">>`, `<<agree "grin" target>>`, or with both forms `<<agree "bist" "ist">>`. */
export function agree(app: SugarCubeApp, context: MacroContext): void {
  context.output.appendChild(document.createTextNode(agreedVerb(context.args.raw, app.host.currentGrammar())));
}
