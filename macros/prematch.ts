import type { Fighter } from '../src/core/fighter';
import { LIMITS } from '../src/core/limits';
import { pronounForms } from '../src/core/pronouns';
import { capitalise } from '../src/core/words';
import { view, type Child } from '../src/ui/dom';
import { group, type Answers } from '../src/ui/forms/fields';
import { INTRODUCTIONS } from '../src/ui/forms/introductions';
import { defineFighter } from './definitions';
import { castOf, describeFighter } from './describe-fight';
import { setMusic } from './fight/music';
import { imageUrl, passages } from './host';
import type { MacroContext } from './host-types';
import { say } from './registry';
import { readSaved, withoutUndefined, writeSaved } from './saving/saved';
import { askQuestions } from './sheets/ask-questions';
import { picksOf, pronounAnswers, pronounQuestion, pronounsFrom } from './sheets/questions';
import type { Page, Sheet } from './sheets/sheet';
import { PREMATCH_STEPS } from './tables';

const SCENES = ['tournament', 'champions', 'restaurant', 'exam', 'mob', 'bridge', 'own'];
const TRAITS = ['look', 'purpose', 'style'];

interface Prematch {
  sheet: Sheet;
  cast: Fighter[];
  steps: string[];
  /** The track on offer, if the steps include one. */
  music?: string;
}

function topicsOfStory(): string[] {
  const topics = passages().flatMap(({ tags }) =>
    tags.flatMap((tag) => /^topic-(.+)/.exec(tag.toLowerCase())?.[1] ?? []),
  );
  return [...new Set(topics)].sort();
}

const mutedIn = (answers: Answers): string[] => topicsOfStory().filter((topic) => answers[`mute.${topic}`]);

const note = (key: string): Child => view('p', {}, say(key));

const STEPS: Record<string, (prematch: Prematch) => Child> = {
  safety({ sheet: { fields } }) {
    const ticks = topicsOfStory().map((topic) => fields.tick(`mute.${topic}`, capitalise(topic.replace(/-/g, ' '))));
    return group(say('prematch.safety'), note('prematch.stop'), ticks.length > 0 && [note('prematch.topics'), ticks]);
  },
  rules: () =>
    group(say('prematch.rules'), note('closed-fists.rules'), note('prematch.techniques'), note('closed-fists.credit')),
  music: ({ sheet, music }) =>
    music && group(say('prematch.music'), sheet.fields.tick('music', say('prematch.music.on'))),
  scene: ({ sheet: { fields, answers } }) => [
    fields.radios('scene', say('prematch.scene'), picksOf('prematch.scene', SCENES)),
    answers.scene === 'own' && fields.text('scene.own', say('prematch.scene.describe'), LIMITS.text, 3),
  ],
  introduction: ({ sheet: { fields } }) =>
    fields.radios('introduction', say('intro'), picksOf('intro', Object.keys(INTRODUCTIONS))),
  fighters: ({ sheet, cast }) =>
    cast.map(({ name }, seat) =>
      view(
        'details',
        { key: seat },
        view('summary', { class: 'haymaker-button' }, say('prematch.fighter', { name })),
        pronounQuestion(sheet, `${seat}.pronouns`),
        TRAITS.map((trait) => sheet.fields.text(`${seat}.${trait}`, say(`prematch.${trait}`), LIMITS.trait)),
      ),
    ),
};

function answersFor(cast: Fighter[]): Answers {
  const { muted = [], music } = readSaved();
  return Object.assign(
    { scene: SCENES[0], introduction: 'arcade', music: music ? 'on' : '' },
    ...muted.map((topic) => ({ [`mute.${topic}`]: 'on' })),
    ...cast.map(({ pronouns }, seat) => pronounAnswers(`${seat}.pronouns`, pronouns)),
  );
}

/** Safety and music hold even when the rest is skipped. */
function keepSafety({ sheet: { answers }, cast, music }: Prematch, scene?: string): void {
  writeSaved({ muted: mutedIn(answers), prelude: withoutUndefined({ fighters: cast.map(({ id }) => id), scene }) });
  if (music) writeSaved({ music: Boolean(answers.music) });
}

function keepAll(prematch: Prematch): void {
  const { answers } = prematch.sheet;
  prematch.cast.forEach(({ id }, seat) => {
    const pronouns = pronounsFrom(answers, `${seat}.pronouns`);
    // Saving pronouns that the players left alone would hide a later edition's change to them.
    const changed = String(pronounForms(pronouns)) !== String(pronounForms(describeFighter(id).pronouns));
    if (changed && prematch.steps.includes('fighters')) defineFighter(id, { pronouns });
  });
  keepSafety(prematch, prematch.steps.includes('scene') ? answers.scene : undefined);
}

function stepsPage(prematch: Prematch, skippable: boolean): Page {
  const { sheet, steps } = prematch;
  const introduce = (): void => {
    keepAll(prematch);
    sheet.set({ introduced: 'on' });
  };
  return {
    title: say('prematch.title'),
    lead: skippable ? [sheet.finish(() => keepSafety(prematch), say('prematch.skip'))] : undefined,
    body: steps.map((step) => STEPS[step](prematch)),
    actions: [
      steps.includes('introduction')
        ? { id: 'introduce', label: say('prematch.introduce'), run: introduce }
        : sheet.finish(() => keepAll(prematch)),
    ],
  };
}

function introductionPage(prematch: Prematch): Page {
  const { sheet, cast, steps, music } = prematch;
  const { answers } = sheet;
  const style = answers.introduction as string;
  const entrances = cast.map(({ name, portrait }, seat) => {
    const trait = (key: string): string => answers[`${seat}.${key}`]?.trim().replace(/\.$/, '') ?? '';
    return {
      name,
      portraitUrl: portrait && imageUrl(portrait),
      look: trait('look'),
      purpose: trait('purpose'),
      style: trait('style'),
    };
  });
  const scene = answers.scene === 'own' ? answers['scene.own'] : say(`prematch.scene.${answers.scene}`);
  const toggleMusic = (): void => sheet.set({ music: answers.music ? '' : 'on' });
  return {
    title: say(`intro.${style}.title`),
    body: [
      steps.includes('scene') && view('p', { class: 'hm-pitch' }, scene),
      view('div', { class: 'hm-intro', 'data-intro': style }, INTRODUCTIONS[style](entrances, say)),
    ],
    actions: [
      sheet.finish(() => keepAll(prematch)),
      { id: 'back', label: say('sheet.back'), run: () => sheet.set({ introduced: '' }) },
      ...(music ? [{ id: 'mute', label: say('fight.mute'), pressed: !answers.music, run: toggleMusic }] : []),
    ],
  };
}

export function prematch(context: MacroContext): void {
  askQuestions(context, 'prematch', ({ ids, options }) => {
    const cast = castOf(ids, 1);
    const steps = PREMATCH_STEPS.filter((step) => (options.steps as string[] | undefined)?.includes(step) ?? true);
    const music = steps.includes('music') ? (options.music as string | undefined) : undefined;
    return {
      start: () => answersFor(cast),
      page(sheet) {
        const asked = { sheet, cast, steps, music };
        if (music) setMusic(sheet.answers.music ? music : undefined);
        return sheet.answers.introduced ? introductionPage(asked) : stepsPage(asked, Boolean(options.next));
      },
    };
  });
}
