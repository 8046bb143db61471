import { isOrdinary, type Passage } from './story';

/** Twine draws a passage 100 wide, and snaps to a grid of 25. */
const STEP = 150;
const MARGIN = 50;
const COLUMNS = 10;

const NAMED = /\[\[(.+?)\](?:\[.*?\])?\]|<<(?:goto|include|link|button)\s[^>\n]*?"([^"\n]+)"\s*>>/g;

function namesIn({ text }: Passage): string[] {
  return Array.from(text.matchAll(NAMED), ([, link, quoted]) => quoted ?? link.replace(/<-.*|^.*(->|\|)/g, '').trim());
}

/** One row for each step away from the start. What the start never leads to begins a tree of its own. */
function rowsByLinks(passages: Passage[], start: string): Passage[][] {
  const waiting = new Map(passages.map((passage) => [passage.name, passage]));
  const take = (name: string): Passage[] => {
    const passage = waiting.get(name);
    waiting.delete(name);
    return passage ? [passage] : [];
  };
  const rows: Passage[][] = [];
  const loose: Passage[] = [];
  for (const root of [start, ...waiting.keys()]) {
    const tree: Passage[][] = [];
    for (let row = take(root); row.length; row = row.flatMap(namesIn).flatMap(take)) tree.push(row);
    if (tree.length === 1 && root !== start) loose.push(...tree[0]);
    else for (const row of tree) rows.push(row);
  }
  return [...rows, loose];
}

/** Flavor stays with the rest of its file, and pictures and sounds with each other. */
function rowsByFile(passages: Passage[]): Passage[][] {
  const groups = new Map<string, Passage[]>();
  for (const passage of passages) {
    const key = passage.tags.find((tag) => tag.startsWith('Twine.')) ?? passage.file;
    if (!groups.get(key)?.push(passage)) groups.set(key, [passage]);
  }
  return [...groups.values()];
}

const figure = (pair: string | undefined, index: number): number => Number(pair?.split(',')[index]) || 0;

/** Gives each passage that has none a place on Twine's map, below those that have one. The order stays. */
export function layOutMap(passages: Passage[], start: string): Passage[] {
  const isPlaced = ({ layout }: Passage): boolean => layout?.position !== undefined;
  const isAside = ({ tags }: Passage): boolean => tags.some((tag) => /^(flavou?r|Twine\..*)$/i.test(tag));
  const bottom = passages
    .filter(isPlaced)
    .reduce((most, { layout }) => Math.max(most, figure(layout?.position, 1) + (figure(layout?.size, 1) || 100)), 0);
  const rows = [
    passages.filter((passage) => !isOrdinary(passage) && !isAside(passage)),
    ...rowsByLinks(passages.filter(isOrdinary), start),
    ...rowsByFile(passages.filter(isAside)),
  ].map((row) => row.filter((passage) => !isPlaced(passage)));

  const positions = new Map<Passage, string>();
  let top = Math.ceil(bottom / MARGIN) * MARGIN + MARGIN;
  for (const row of rows) {
    // A passage of another size is up to twice as wide and high.
    const step = row.some(({ layout }) => layout?.size && layout.size !== '100,100') ? STEP + 100 : STEP;
    row.forEach((passage, index) =>
      positions.set(passage, `${MARGIN + (index % COLUMNS) * step},${top + Math.floor(index / COLUMNS) * step}`),
    );
    top += Math.ceil(row.length / COLUMNS) * step;
  }
  return passages.map((passage) => ({
    ...passage,
    layout: { position: positions.get(passage) ?? passage.layout?.position, size: passage.layout?.size ?? '100,100' },
  }));
}
