import type { Page } from 'playwright-core';
import { expect, test } from 'vitest';
import { LISTEN } from '../view/listening';
import { AMBUSH, film, pressByScript, watchFight } from '../view/watching';

const SILENT_WAV = 'data:audio/wav;base64,UklGRiYAAABXQVZFZm10IBAAAAABAAEAQB8AAIA+AAACABAAZGF0YQIAAAAAAA==';

const ASLEEP = '<<status "asleep" skip true>><<fighter "rat" has "asleep">>';

async function hear(page: Page, before = '') {
  await page.evaluate(`${LISTEN}; ${before}`);
  await pressByScript(page);
  await film(page, async () => 0);
  return page.evaluate<{ loudest: number; tracks: number }>(
    'loudest().then((loudest) => ({ loudest, tracks: tracks.size }))',
  );
}

test('sound is off until the author or the reader turns it on, and the reader has the last word', async () => {
  const heard = [];
  for (const [options, isPressed] of [
    ['', false],
    ['sound true', false],
    ['', true],
    ['sound true', true],
  ] as const) {
    const page = await watchFight(`${AMBUSH} ${options}`);
    const press = `SugarCube.SimpleAudio.mute(true); document.querySelector('[data-action=sound]').click(); SugarCube.SimpleAudio.mute(false)`;
    heard.push((await hear(page, isPressed ? press : '')).loudest > 0.05);
  }
  expect(heard).toEqual([false, true, true, false]);
});

test("it obeys SugarCube's master volume and mute", async () => {
  const loudness = async (init: string) => (await hear(await watchFight(`${AMBUSH} sound true`, { init }))).loudest;
  const full = await loudness('');
  expect((await loudness('<<masteraudio volume 0.25>>')) / full).toBeCloseTo(0.25);
  expect(await loudness('<<masteraudio mute>>')).toBe(0);
});

test.each(['hit', 'critical', 'miss', 'heal', 'fall', 'win', 'lose', 'level'])(
  'the built-in %s is heard, and does not clip',
  async (name) => {
    const init = `<<maneuver "mend" sound "${name}">><<fighter "you" attacks "mend" wounds 9>>${ASLEEP}`;
    const { loudest } = await hear(await watchFight('"you" vs "rat" rules "sure" sound true', { init }));
    expect([loudest > 0.04, loudest < 1]).toEqual([true, true]);
  },
);

test("a maneuver's track is played in place of the built-in sound", async () => {
  const init = `<<cacheaudio "twang" "${SILENT_WAV}">><<maneuver "jab" sound "twang">>${ASLEEP}`;
  expect(await hear(await watchFight('"you" vs "rat" rules "sure" sound true', { init }))).toEqual({
    loudest: 0,
    tracks: 1,
  });
});

test("a parry's track is played, and a plain attack's", async () => {
  const init = `<<cacheaudio "clang" "${SILENT_WAV}">><<cacheaudio "squeak" "${SILENT_WAV}">><<maneuver "jab" sound "squeak">>
<<maneuver "parry" on "wounded" harm 0 sound "clang">><<fighter "you" attacks "jab parry">><<fighter "rat" sound "squeak">>`;
  expect(await hear(await watchFight('"you" vs "rat" rules "sure" sound true', { init }))).toEqual({
    loudest: 0,
    tracks: 2,
  });
});

test('an ending is heard even when the showing is skipped', async () => {
  const page = await watchFight('"you" vs "fly" rules "sure" sound true');
  await page.evaluate(LISTEN);
  await pressByScript(page);
  await page.keyboard.press('x');
  expect(await page.evaluate('loudest()')).toBeGreaterThan(0.05);
});
