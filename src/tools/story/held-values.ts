/** The strings that the story, anywhere, puts in a variable or gives to a widget. */
import { blankOut, markupTokensOf } from '../../flavor/markup';
import { tokensOf } from '../../kernel/tokens';
import { findPack } from '../../twee/pack-markers';
import type { Passage } from '../../twee/story';
import { attempt } from '../attempt';
import type { Spot } from '../finding';
import type { MacroCall } from './find-calls';
import { literalsAt } from './literals';
import type { RunningStory } from './running-story';

interface HeldValue extends Required<Spot> {
  text: string;
}

/** A variable, or one member of the list in it. */
const VARIABLE = /^((?:[$_]|setup\.)[\w$.]+?)(?:\[[^\]]*\]|\.(?:random|pluck|first|last)\(\))?$/;
const WIDGET_ARGUMENT = /^[$_]args\[(\d+)\]$/;
const WIDGET = /<<widget\s+["']?([\w-]+)/g;
/** What follows a variable that is given a value, or is added to. It ends where the value starts. */
const ASSIGNMENT = String.raw`(?:\[[^\]\n]*\])?\s*(?:to\b|=(?!=)|\.(?:push|pushUnique|unshift|unshiftUnique|splice)(?=\())`;
const SCRIPT_COMMENT = /\/\*[^]*?\*\/|^\s*\/\/.*/gm;

const blank = (text: string): string => text.replace(/./g, ' ');

/** Its text with comments and the pack blanked out, so that offsets stay the same. */
function searchableText({ text, tags }: Passage): string {
  if (!tags.includes('script')) return blankOut(text, ({ comment }) => comment);
  const { start = 0, end = 0 } = findPack(text) ?? {};
  return (text.slice(0, start).padEnd(end) + text.slice(end)).replace(SCRIPT_COMMENT, blank);
}

function assignedTo(variable: string, passages: readonly Passage[]): HeldValue[] {
  const name = variable.replace(/[$.]/g, '\\$&');
  const names = variable.startsWith('$') ? String.raw`${name}|variables(?:\(\))?\.${name.slice(2)}` : name;
  const assignment = new RegExp(String.raw`(?<![\w$])(?:${names})(?![\w$])${ASSIGNMENT}`, 'g');
  return passages.flatMap((passage) => {
    if (!passage.text.includes(variable.slice(1))) return [];
    const code = searchableText(passage);
    const literals = [...code.matchAll(assignment)].flatMap(({ 0: text, index }) =>
      literalsAt(code, index + text.length),
    );
    return literals.map((literal) => ({ ...literal, passage }));
  });
}

function passedTo(widget: string, place: number, passages: readonly Passage[]): HeldValue[] {
  return passages.flatMap((passage) =>
    markupTokensOf(passage.text.includes(widget) ? passage.text : '').flatMap(({ macro, args = '', start: offset }) => {
      const token = macro === widget ? attempt(() => tokensOf(args)[place]) : undefined;
      const code = token?.kind === 'expression' ? token.source.slice(1, -1) : (token?.source ?? '');
      return token?.kind === 'link' ? [] : literalsAt(code, 0).map(({ text }) => ({ text, passage, offset }));
    }),
  );
}

/** What `code`, an argument of `call`, may come to. */
export function heldValues(code: string, call: MacroCall, { passages, scripts }: RunningStory): HeldValue[] {
  const { passage, offset } = call;
  const [, place] = WIDGET_ARGUMENT.exec(code) ?? [];
  if (place) {
    const [, widget] = [...passage.text.slice(0, offset).matchAll(WIDGET)].pop() ?? [];
    return widget ? passedTo(widget, Number(place), passages) : [];
  }
  const [, variable] = VARIABLE.exec(code) ?? [];
  if (variable) return assignedTo(variable, variable.startsWith('_') ? [passage] : [...passages, ...scripts]);
  return literalsAt(code, 0).map(({ text }) => ({ text, passage, offset }));
}
