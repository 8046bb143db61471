import { readFileSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import { inRoot } from '../../../build/paths';
import { stances } from '../../../src/modules/stances';
import { story } from '../../story/shipped-story';
import { play } from '../../support/story';

const passages = story.passages.filter(({ name }) => name.startsWith('Stances: '));
const tagged = (...wanted: string[]) => passages.filter(({ tags }) => wanted.every((tag) => tags.includes(tag)));

describe('the story’s prose for the stance duel', () => {
  it('covers every moment, meeting, power and setting', () => {
    const { moment, power } = stances.tags({});
    const cases = [
      ...moment.map((name) => [name]),
      ...power.map((id) => ['power', id]),
      ...[
        'all-out against-all-out',
        'all-out against-careful',
        'careful against-careful',
        'careful against-defend',
      ].map((meeting) => ['hit', ...meeting.split(' ')]),
      ...['fantasy', 'east', 'future', 'superheroes'].map((setting) => ['hit', `setting-${setting}`]),
    ];
    expect(cases.filter((tags) => !tagged('rules-stances', ...tags).length)).toEqual([]);
  });

  it('mentions blood only where readers can mute it', () => {
    const bloody = passages.filter(({ text }) => /\b(blood|bleed)/i.test(text));
    expect(bloody).toEqual(tagged('topic-blood'));
  });

  it('tells a whole free-for-all with no markup left showing', async () => {
    const prose = ['meetings', 'powers'].map((part) =>
      readFileSync(inRoot('story', 'flavor', `stances-${part}.twee`), 'utf8'),
    );
    const page = await play(`:: StoryInit
<<fighter "ann" pronouns "she" weapons "one" xp 14 ep 9 hp 14>><<fighter "bo" like "ann" pronouns "they">>

:: Start
<<fight "ann" "bo" "ann" "bo" rules "stances" humans 0 seed 1>>

${prose.join('\n')}`);
    page.click('Skip');
    expect(page.log().length).toBeGreaterThan(5000);
    expect(page.log()).not.toMatch(/\?[A-Za-z]|<</);
    expect(page.problems()).toEqual([]);
  });
});
