import type { Fighter } from '../src/core/fighter';
import { LIMITS } from '../src/core/limits';
import { capitalise } from '../src/core/words';
import { view, type Child } from '../src/ui/dom';
import { group, type Answers } from '../src/ui/forms/fields';
import { INTRODUCTIONS } from '../src/ui/forms/introductions';
import type { Call } from './arguments';
import { defineFighter } from './definitions';
import { castOf } from './describe-fight';
import { setMusic } from './fight/music';
import { imageUrl, passages } from './host';
import type { MacroContext } from './host-types';
import { say } from './registry';
import { readSaved, withoutUndefined, writeSaved } from './saving/saved';
import { picksOf, pronounAnswers, pronounQuestion, pronounsFrom } from './sheets/questions';
import { askQuestions, type Page, type Sheet } from './sheets/sheet';
import { PREMATCH_STEPS } from './tables';

const SCENES = ['tournament', 'champions', 'restaurant', 'exam', 'mob', 'bridge', 'own'];
const TRAITS = ['look', 'purpose', 'style'];

function topicsOfStory(): string[] {
  const topics = passages().flatMap(({ tags }) =>
    tags.flatMap((tag) => /^topic-(.+)/.exec(tag.toLowerCase())?.[1] ?? []),
  );
  return [...new Set(topics)].sort();
}

const mutedIn = (answers: Answers): string[] => topicsOfStory().filter((topic) => answers[`mute.${topic}`]);

const note = (key: string): Child => view('p', {}, say(key));

const STEPS: Record<string, (sheet: Sheet, cast: Fighter[], call: Call) => Child> = {
  safety({ fields }) {
    const ticks = topicsOfStory().map((topic) => fields.tick(`mute.${topic}`, capitalise(topic.replace(/-/g, ' '))));
    return group(say('prematch.safety'), note('prematch.stop'), ticks.length > 0 && [note('prematch.topics'), ticks]);
  },
  rules: () =>
    group(say('prematch.rules'), note('closed-fists.rules'), note('prematch.techniques'), note('closed-fists.credit')),
  music: ({ fields }, _, { options }) =>
    Boolean(options.music) && group(say('prematch.music'), fields.tick('music', say('prematch.music.on'))),
  scene: ({ fields, answers }) => [
    fields.radios('scene', say('prematch.scene'), picksOf('prematch.scene', SCENES)),
    answers.scene === 'own' && fields.text('scene.own', say('prematch.scene.describe'), LIMITS.text, 3),
  ],
  introduction: ({ fields }) =>
    fields.radios('introduction', say('intro'), picksOf('intro', Object.keys(INTRODUCTIONS))),
  fighters: (sheet, cast) =>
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
function agree({ ids, options }: Call, answers: Answers, scene?: string): void {
  writeSaved({ muted: mutedIn(answers), prelude: withoutUndefined({ fighters: ids, scene }) });
  if (options.music) writeSaved({ music: Boolean(answers.music) });
}

function introductionPage(sheet: Sheet, cast: Fighter[], steps: string[], begin: () => void): Page {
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
  return {
    title: say(`intro.${style}.title`),
    body: [
      steps.includes('scene') && view('p', { class: 'hm-pitch' }, scene),
      view('div', { class: 'hm-intro', 'data-intro': style }, INTRODUCTIONS[style](entrances, say)),
    ],
    actions: [sheet.finish(begin), { id: 'back', label: say('sheet.back'), run: () => sheet.set({ introduced: '' }) }],
  };
}

export function prematch(context: MacroContext): void {
  askQuestions(context, 'prematch', (call) => {
    const cast = castOf(call.ids, 1);
    const steps = PREMATCH_STEPS.filter((step) => (call.options.steps as string[] | undefined)?.includes(step) ?? true);
    return {
      start: () => answersFor(cast),
      page(sheet) {
        const { answers } = sheet;
        setMusic(answers.music ? (call.options.music as string | undefined) : undefined);
        const begin = (): void => {
          call.ids.forEach((id, seat) => defineFighter(id, { pronouns: pronounsFrom(answers, `${seat}.pronouns`) }));
          agree(call, answers, steps.includes('scene') ? answers.scene : undefined);
        };
        if (answers.introduced) {
          const page = introductionPage(sheet, cast, steps, begin);
          const mute = {
            id: 'mute',
            label: say('fight.mute'),
            pressed: !answers.music,
            run: () => sheet.set({ music: answers.music ? '' : 'on' }),
          };
          return call.options.music ? { ...page, actions: [...page.actions, mute] } : page;
        }
        const introduce = (): void => {
          begin();
          sheet.set({ introduced: 'on' });
        };
        return {
          title: say('prematch.title'),
          lead: call.options.next ? [sheet.finish(() => agree(call, answers), say('prematch.skip'))] : [],
          body: steps.map((step) => STEPS[step](sheet, cast, call)),
          actions: [
            steps.includes('introduction')
              ? { id: 'introduce', label: say('prematch.introduce'), run: introduce }
              : sheet.finish(begin),
          ],
        };
      },
    };
  });
}
