import type { Card, Screen } from '../../src/kernel/screen';
import type { FightPage, LogEntry } from '../../src/view/fight-page';

export function sampleCard(health = 40, more: Partial<Card> = {}): Card {
  return {
    meters: [{ label: 'Health', value: health, max: 40 }],
    stats: [
      { label: 'Skill', value: 6 },
      { label: 'Toughness', value: 8 },
    ],
    states: [],
    ...more,
  };
}

export function sampleEntry(key: string | number, text = `Line ${key}.`): LogEntry {
  return {
    key: String(key),
    lines: () => [{ content: document.createTextNode(text) }],
    summary: [`Summary ${key}.`],
    dice: [`Dice ${key}.`],
  };
}

/** A page that owes nothing to any ruleset. */
export function samplePage(more: Partial<FightPage> = {}, screen: Partial<Screen> = {}): FightPage {
  return {
    rules: 'sample',
    people: [
      { id: 'you', name: 'You' },
      { id: 'dinah', name: 'Dinah' },
    ],
    screen: {
      status: 'Turn 1',
      cards: [sampleCard(), sampleCard()],
      prompt: 'Your attack',
      choices: ['Punch', 'Kick', 'Knife'].map((label) => ({
        option: label.toLowerCase(),
        label,
        figure: '64% to hit',
        hint: '4d6 damage',
      })),
      ...screen,
    },
    log: [],
    showDice: false,
    tools: [],
    choose() {},
    redraft() {},
    ...more,
  };
}
