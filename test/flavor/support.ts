import { libraryOf } from '../../src/flavor/library';
import { pick } from '../../src/flavor/pick';
import { vocabularyOf } from '../../src/flavor/tags';
import { seedStream } from '../../src/kernel/dice';

export const BRAWL = {
  moment: ['hit', 'miss', 'knockout'],
  attack: ['punch', 'kick', 'knife'],
  defense: ['block', 'dodge'],
};
export const DUEL = { moment: ['hit', 'clash'], stance: ['all-out', 'defend'] };

export const you = { id: 'you', name: 'You', pronouns: 'you' };
export const dinah = { id: 'dinah', name: 'Dinah', pronouns: 'she' };
const stage = { rules: 'brawl', people: [you, dinah], muted: [], turn: 1 };
export const knifeHit = { name: 'hit', actor: 1, target: 0, tags: { attack: ['knife'], defense: ['block'] } };

/** Texts by their tags, as passages. */
const passagesOf = (texts: Record<string, string>) =>
  Object.entries(texts).map(([tags, text]) => ({ name: tags, tags: ['flavor', ...tags.split(' ')], text }));

/** The text of `count` picks in a row. */
export function picks(
  texts,
  count,
  {
    moment = knifeHit,
    where = {},
    memory = { stream: seedStream(1, 'flavor'), used: [] },
    tables = [BRAWL, DUEL],
  } = {},
) {
  const library = libraryOf(passagesOf(texts), vocabularyOf(tables));
  return Array.from({ length: count }, () => pick(library(moment, { ...stage, ...where }), memory, ({ text }) => text));
}
