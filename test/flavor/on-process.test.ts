import { expect, test } from 'vitest';
import { enter, SURE_WIN, turns } from '../macros/support';

const processing = (body: string) => ({
  script: `Config.passages.onProcess = ({ title, tags, text }) => (tags.includes('flavor') ? ${body} : text);`,
});

test('onProcess gets each variant as it shows, with its passage, and ahead of nobr', async () => {
  const page = await enter(
    {
      init: `${SURE_WIN} <<fighter "dinah" health 900 toughness 0>>`,
      more: ':: Blow [flavor hit nobr]\none\nup\n\ntwo\nup',
    },
    processing(`title + ' ' + (setup.mood ?? 'calm') + ' ' + text.replace('\\n', '+') + '!'`),
  );
  page.sugarcube.setup.mood = 'wild';
  turns(page, 8);
  expect(page.log()).toContain('Blow wild one+up!');
  expect(page.log()).toContain('Blow wild two+up!');
  page.sugarcube.setup.mood = 'spent';
  turns(page, 6);
  expect(page.log()).toContain('Blow spent');
});

test('an onProcess that throws shows its error in the line, and the fight goes on', async () => {
  const page = await enter({ init: SURE_WIN, more: ':: Line [flavor opening]\nHello.' }, processing('nonesuch()'));
  expect(page.log()).toContain('Config.passages.onProcess failed: nonesuch is not defined');
  expect(page.playToEnd()).toBe('win');
});
