import { build } from 'esbuild';
import { expect, test } from 'vitest';
import { inRoot } from '../../build/paths';
import { readStory } from '../../src/cli/story/read-story';
import { assemble } from '../../src/twee/assemble';
import { parsePublished } from '../../src/twee/parse-published';
import type { Passage } from '../../src/twee/story';
import { buildIn, COMPILERS, projectWith } from '../cli/building';

const boxOf = ({ layout }: Passage) => `${layout!.position},${layout!.size}`.split(',').map(Number);

function overlaps(passages: Passage[]) {
  const boxes = passages.map(boxOf);
  expect(boxes.flat().every(Number.isFinite)).toBe(true);
  return boxes.filter(([x, y, w, h], index) =>
    boxes.slice(0, index).some(([X, Y, W, H]) => x < X + W && X < x + w && y < Y + H && Y < y + h),
  );
}

test('no two passages of the shipped story overlap on the map', async () => {
  expect(overlaps(assemble(await readStory(inRoot('story')), {}).passages)).toEqual([]);
});

test.for(COMPILERS)(
  '$compiler keeps the places, sizes and colours given, and lays out the rest by links',
  async ({ compiler, missing }, { skip }) => {
    skip(missing);
    const twee = `:: StoryData\n{"tag-colors":{"flavor":"green"},"zoom":0.6}
:: End\n:: Middle {"size":"200,200"}\n<<fight "a" "b" win [[On->End]]>>\n:: Start\n[[Middle]] [[Side]]\n:: Side
:: Kept [flavor hit] {"position":"60,40","size":"200,100"}`;
    const { html } = await buildIn(projectWith({ 'a.twee': twee }), { compiler });
    const passages = parsePublished(html, 'a.html').passages.filter(({ layout }) => layout);
    const box = Object.fromEntries(passages.map((passage) => [passage.name, boxOf(passage)]));
    expect(box.Kept).toEqual([60, 40, 200, 100]);
    expect([box.Start[1] < box.Middle[1], box.Middle[1] === box.Side[1], box.Middle[1] < box.End[1]]).toEqual([
      true,
      true,
      true,
    ]);
    expect(overlaps(passages)).toEqual([]);
    expect(html).toContain('<tw-tag name="flavor" color="green">');
    expect(html).toContain('zoom="0.6"');
  },
);

test('reading, assembling and inspecting a story all bundle for a browser', async () => {
  const entryPoints = [inRoot('src', 'twee', '*.ts'), inRoot('src', 'tools', '**', '*.ts')];
  const { outputFiles } = await build({
    entryPoints,
    bundle: true,
    write: false,
    outdir: 'unused',
    platform: 'browser',
    // The fake clock asks for it only under Node.
    external: ['util'],
  });
  expect(outputFiles.length).toBeGreaterThan(20);
});
