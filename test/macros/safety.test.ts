import { expect, test } from 'vitest';
import { play } from '../support/story';
import { buttons, clipboardOf, enter, pressOn, tick, turns, type } from './support';

const BLOODY = ':: Bloody [flavor opening hit miss absorbed topic-blood]\nBlood everywhere.';

test('a topic muted in mid-fight leaves the lines already shown and the export, and stays muted after Back', async () => {
  const page = await enter({ cellar: '<<fight "you" "dinah" seed 1 narrate true>>', more: BLOODY });
  const copied = clipboardOf(page);
  turns(page, 2);
  expect(page.text('[role=log]')).toContain('Blood');
  for (const label of ['Topics', 'Mute: Blood', 'Close', 'Export', 'Copy as Markdown']) page.click(label);
  expect(page.text('[role=log]') + copied[0]).not.toContain('Blood');
  expect(page.text('[role=log]')).toContain('Your punch ');
  page.back();
  page.go('Cellar');
  turns(page, 2);
  expect(page.text('[role=log]')).not.toContain('Blood');
});

test('a topic ticked before a match counts at once, though the form is left unfinished', async () => {
  const page = await enter({ more: `${BLOODY}\n\n:: Steps\n<<prematch "you" "dinah">>` });
  page.go('Steps');
  tick(page, 'mute.blood');
  page.go('Cellar');
  expect(page.text('[role=log]')).not.toContain('Blood');
});

test('music that has been muted stays so after a reload and Back', async () => {
  const first = await enter({ cellar: '<<fight "you" "dinah" music "drums">>' });
  first.click('Mute');
  const page = await first.reload();
  page.back();
  page.go('Cellar');
  expect(page.document.querySelector('[data-action=mute]')!.getAttribute('aria-pressed')).toBe('true');
});

test.each(['brawl', 'stances', 'closed-fists'])('two people can stop %s with no prematch', async (rules) => {
  const page = await enter({ cellar: `<<fight "you" "dinah" humans 2 rules "${rules}">>` });
  expect(buttons(page)).toContain('Stop');
  page.click('Stop');
  expect(page.text('.hm-prompt')).toBe('Stopped, with no winner');
});

test('an export opens with the players’ own scene and descriptions, and has each round’s dice under that round', async () => {
  const page = await play(`:: StoryInit\n<<fighter "ash" technique "juke">><<fighter "birch" technique "juke">>

:: Start\n<<prematch "ash" "birch" steps "scene fighters" next [[Match]]>>

:: Match\n<<fight "ash" "birch" rules "closed-fists" humans 2 narrate true seed 1>>`);
  const copied = clipboardOf(page);
  tick(page, 'scene', 'own');
  type(page, 'A ferry at night.', 'scene.own');
  type(page, 'All in grey', '1.look');
  page.click('Continue');
  expect(page.text('[role=log]')).toMatch(/A ferry at night.\s*Birch. Look: All in grey./);
  pressOn(page, () => page.document.querySelector('[data-result]'));
  page.click('Copy as Markdown');
  const [opening, ...rounds] = copied[0].split(/\*\*Round \d\*\*/);
  expect(opening).toMatch(/A ferry at night[^]*All in grey/);
  expect(opening).not.toContain('Hand is');
  for (const round of rounds)
    expect(round).toMatch(/^[^]*Hand is[^]*(takes the round|round is tied)((?!Hand is)[^])*$/);
});
