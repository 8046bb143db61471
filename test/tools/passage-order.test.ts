import { expect, test } from 'vitest';
import { onlyAfter } from '../../src/tools/story/passage-order';

const after = (texts: Record<string, string>) => [
  ...onlyAfter(
    Object.entries(texts).map(([name, text]) => ({ name, text, tags: [] })),
    'Fight',
  ),
];

test('A passage comes only after a fight if nothing leads from it back to the fight', () => {
  const fight = '<<fight "you" vs "rat" win [[On|Dawn]] lose [[Bed]] flee [[Shop]]>>';
  const rest = { Dawn: '[[End]]', End: '', Bed: '<<link "Again" "Start">><</link>>', Shop: '<<return>>', Sidebar: '' };
  expect(after({ Start: '[[Fight]]', Fight: fight, ...rest })).toEqual(['Dawn', 'End']);
});

test('A passage that is included may run at any time', () => {
  expect(after({ Start: '<<include "Heal">>[[Fight]]', Fight: '[[Heal]]', Heal: '' })).toEqual([]);
});
