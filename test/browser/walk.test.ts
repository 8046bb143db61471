/**
 * Walks stories at random through links, turns, Back, Forward, reloads, slots and closed tabs. After each step the reader
 * must have just what a twin has, who took only the presses on the present path. WALKS sets the number of walks.
 */
import type { Browser } from 'playwright-core';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { inRoot } from '../../build/paths';
import { STORY_FOLDER } from '../story/shipped-story';
import { launchChromium } from '../support/browser';
import { buildFolder } from '../support/build-html';
import { walkerOf } from '../support/walk/in-chromium';
import type { WalkOptions } from '../support/walk/walk';

const STEPS = 100;
const WALKS = Number(process.env.WALKS ?? 0);
/** Only to catch a hang. */
const timeout = Math.max(WALKS, 10) * 30_000;

let browser: Browser;
beforeAll(async () => {
  browser = await launchChromium();
});
afterAll(() => browser.close());

/** Returns the things that the walks met. */
async function walked(html: string, walks: number, options: Partial<WalkOptions>) {
  const walk = await walkerOf(browser, html);
  const met: string[] = [];
  for (let seed = 1; seed <= (WALKS || walks); seed++)
    met.push(...Object.keys(await walk({ seed, steps: STEPS, ...options })));
  return met;
}

const SHIPPED = { reopensAt: 'Home', resumesBy: 'Continue ' };
const WAYS = ['link', 'sidebar', 'Back', 'Forward', 'reload', 'closed tab', 'save', 'load'];

test('a story with every game', { timeout }, async () => {
  const met = await walked(await buildFolder(inRoot('test', 'fixtures', 'walk.twee')), 10, { topicWord: 'spiders' });
  const turns = ['brawl', 'stances', 'closed-fists', 'battle', 'd20', 'gamebook'].map((rules) => `turn of ${rules}`);
  const others = [
    'interrupt',
    'roll',
    'link that stays',
    'fight',
    'narration',
    'form',
    'a topic',
    'mute',
    'a game offered back',
  ];
  expect(met).toEqual(expect.arrayContaining([...WAYS, ...turns, ...others]));
});

test('an adventure', { timeout }, async () => {
  const html = await buildFolder(inRoot('test', 'fixtures', 'walk-adventure.twee'));
  const acts = ['buy', 'sell', 'wear', 'take-off', 'use', 'rest', 'raise', 'rematch', 'link that stays'];
  const places = ['passage', 'sidebar', 'dialog'].map((place) => `act in a ${place}`);
  expect(await walked(html, 6, { dialog: 'Pedlar' })).toEqual(expect.arrayContaining([...WAYS, ...acts, ...places]));
});

test('the shipped story', { timeout }, async () => {
  expect(await walked(await buildFolder(STORY_FOLDER), 6, SHIPPED)).toEqual(expect.arrayContaining(WAYS));
});

test('chapter two', { timeout }, async () => {
  const avoid =
    /^(Fight Dinah|How to play|Nine lives|Stance|Closed|Tournaments|Two players|Vote|Use this|Credits|Let the)/;
  const met = await walked(await buildFolder(STORY_FOLDER), 2, { ...SHIPPED, avoid: avoid.source });
  expect(met).toEqual(expect.arrayContaining(['Back', 'at The Mother']));
});
