import { expect, test } from 'vitest';
import { arena, press } from './support';

test('Escape closes Rules wherever the focus is, but leaves the key to a dialog over the story', async () => {
  const page = await arena('<<fighter "you">><<fighter "orc">>', '<<fight "you" vs "orc">>');
  const escape = () =>
    page.document.body.dispatchEvent(new page.window.KeyboardEvent('keydown', { key: 'Escape', bubbles: true }));
  press(page, 'rules');
  page.sugarcube.UI.alert('A word.');
  escape();
  expect(page.text('.hm-sheet')).toContain('The goal');
  page.sugarcube.Dialog.close();
  escape();
  expect(page.text('.hm-sheet')).toBe('');
});
