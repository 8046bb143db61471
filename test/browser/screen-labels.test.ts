import { expect, test } from 'vitest';
import { boxesOf, FIGHTS, openFight, playThrough } from '../view/in-chromium';

test('on a wide screen, the cards of eight fighters show each pick whole', async () => {
  const page = await openFight(FIGHTS['free-for-all'], '', { viewport: { width: 1280, height: 900 } });
  const labels = new Set<string | null>();
  await playThrough(page, async () => {
    const shown = await page.$$eval('.hm-card .hm-shown b', (all) =>
      all.map((b) => ({
        text: b.textContent,
        cut: b.scrollWidth > b.clientWidth || b.scrollHeight > b.clientHeight + 2,
      })),
    );
    expect(shown.filter(({ cut }) => cut)).toEqual([]);
    for (const { text } of shown) labels.add(text);
  });
  expect([...labels].join('\n')).toMatch(/\+ \w+ at \w+ \(/);
});

test.each(['roundhouse', 'roundhouse headbutt'])(
  'the added attacks "%s" each keep their name on one line',
  async (ids) => {
    const attacks = ids.split(' ').map((id) => `<<maneuver "${id}" kind "attack" damage "6d6">>`);
    const page = await openFight(
      `${FIGHTS.brawl} first "you"`,
      `:: PassageReady\n${attacks.join('')}<<fighter "you" attacks "punch kick knife ${ids}">>`,
    );
    const names = await boxesOf(page, '.haymaker-choices b');
    expect(names).toHaveLength(3 + attacks.length);
    expect(new Set(names.map(({ height }) => Math.round(height))).size).toBe(1);
  },
);

test('a short name is whole on a phone, and its initial is not that of "the"', async () => {
  const page = await openFight(
    `${FIGHTS.brawl} hide "stage"`,
    ':: PassageReady\n<<fighter "dinah" name "the warden">>',
  );
  const name = await page.$eval('.hm-card + .hm-card', (card) => {
    const { textContent, scrollHeight, clientHeight } = card.querySelector('.hm-name')!;
    return [
      textContent,
      scrollHeight <= clientHeight + 2,
      card.querySelector<HTMLElement>('.hm-portrait')!.dataset.initial,
    ];
  });
  expect(name).toEqual(['The warden', true, 'w']);
});
