/** What is wrong with a story's layouts, as far as their text shows. The macro itself finds an unknown part or fighter. */
import { markupTokensOf } from '../../flavor/markup';
import { quote } from '../../kernel/mistake';
import { tokensOf } from '../../kernel/tokens';
import type { Passage } from '../../twee/story';
import { attempt } from '../attempt';
import { mistakeAt, type Finding } from '../finding';
import type { MacroCall } from '../story/find-calls';
import type { CheckedCalls } from './check-calls';

/** The passage that an argument names, unless that is known only in play. */
const passageIn = (argument = ''): string | undefined =>
  /^\s*(?:["'“‘](.*?)["'”’](?:\s|$)|\[\[(?:.*?(?:\||->))?([^$_].*?)\])/.exec(argument)?.slice(1).find(Boolean);

/** The argument after `layout`, if a call has one. */
function layoutIn({ raw }: MacroCall): string | undefined {
  const sources = tokensOf(raw).map(({ source }) => source);
  return sources.find((_, place) => sources[place - 1]?.toLowerCase() === 'layout');
}

/** A passage, with all that it includes and the passages of the widgets that it uses. `isOpen` if there may be more. */
function reachOf(name: string, passages: readonly Passage[]): { names: Set<string>; isOpen: boolean } {
  const widgets = passages.filter(({ tags }) => tags.includes('widget'));
  const names = new Set([name]);
  let isOpen = false;
  for (const reached of names) {
    for (const { macro, args } of markupTokensOf(passages.find((each) => each.name === reached)?.text ?? '')) {
      if (!macro) continue;
      const included = macro === 'include' && passageIn(args);
      if (included) names.add(included);
      else isOpen ||= macro === 'include' || (/^(print|=)$/.test(macro) && /<<|fightpart/.test(args ?? ''));
      for (const widget of widgets)
        if (new RegExp(`<<widget\\s+["']?${macro}(?![\\w-])`).test(widget.text)) names.add(widget.name);
    }
  }
  return { names, isOpen };
}

const keyOf = ({ raw }: MacroCall): string =>
  (raw.match(/["'“‘][^"'”’]*/g) ?? [])
    .map((quoted) => quoted.slice(1).trim().toLowerCase())
    .filter(Boolean)
    .slice(0, /card/i.test(raw) ? 2 : 1)
    .join(' ');

export function checkLayouts({ calls, fights, declared }: CheckedCalls): Finding[] {
  const { passages, app } = declared;
  const parts = calls.filter(({ macro }) => macro === 'fightpart');
  const hasOwnOption = (call: MacroCall): boolean =>
    fights.some(
      ({ written, setup }) => written === call && app.catalog[String(setup.options.rules)].fightOptions?.layout,
    );
  const users = calls.filter((call) => call.macro === 'fight' || app.macros[call.macro]?.checkFights);
  const named = users.flatMap((call) => (!hasOwnOption(call) && attempt(() => layoutIn(call))) || []).map(passageIn);
  const inALayout = new Set<string>();
  const findings: Finding[] = [];
  let mayBeMore = named.includes(undefined);

  for (const passage of passages.filter(({ name }) => named.includes(name))) {
    const { names, isOpen } = reachOf(passage.name, passages);
    const own = parts.filter((call) => names.has(call.passage.name));
    mayBeMore ||= isOpen;
    for (const name of names) inALayout.add(name);
    if (!isOpen && own.every(({ id }) => id && id !== 'choices')) {
      const fix = 'Add <<fightpart "choices">> to it.';
      findings.push(
        mistakeAt({ passage }, `The layout ${quote(passage.name)} has no choices, so nobody could play. ${fix}`),
      );
    }
    // One inside another macro may be an alternative.
    const certain = own.filter(({ id, nested, raw }) => id && !nested && !/\s[$_`]/.test(raw));
    for (const call of certain.filter((each, place) => certain.map(keyOf).indexOf(keyOf(each)) < place))
      findings.push(mistakeAt(call, `<<${call.typed}>>: ${quote(keyOf(call))} is placed twice. Remove one.`));
    for (const call of users.filter((each) => each.passage === passage)) {
      const fix = 'Move this to the passage that names the layout.';
      findings.push(mistakeAt(call, `<<${call.typed}>>: A layout cannot start a fight. ${fix}`));
    }
  }

  // A fight that names a layout which does not exist has been reported, and may have meant this one.
  mayBeMore ||= named.some((name) => !passages.some((each) => each.name === name));
  const isAstray = ({ passage }: MacroCall): boolean =>
    !inALayout.has(passage.name) &&
    !passage.tags.includes('widget') &&
    (!mayBeMore || users.some((call) => call.passage === passage));
  const fix = 'Move it to a passage that a fight names, as in layout "My battle".';
  return [
    ...findings,
    ...parts.filter(isAstray).map((call) => mistakeAt(call, `<<${call.typed}>>: It works only in a layout. ${fix}`)),
  ];
}
