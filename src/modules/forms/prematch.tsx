import { h, type ComponentChildren } from 'preact';
import type { Fighter } from '../../kernel/fighter';
import { withoutUndefined } from '../../kernel/json';
import { LIMITS } from '../../kernel/limits';
import { pronounForms } from '../../kernel/pronouns';
import { startSentence } from '../../kernel/words';
import type { App } from '../../play/app';
import type { Call } from '../../play/call';
import { define } from '../../play/define';
import { castOf, describeFighter } from '../../play/describe-fight';
import { topicsOf } from '../../play/flavor/topics';
import { allowMusic, muteTopic, preferencesOf } from '../../play/preferences';
import type { Answers } from '../../play/saving/format';
import { writeSaved } from '../../play/saving/saved';
import type { FormPage } from '../../view/form';
import { fieldset, fieldsOf } from './fields';
import { INTRODUCTIONS } from './introductions';
import { picksOf, pronounAnswers, pronounQuestion, pronounsFrom } from './questions';
import type { FormControls, Questions } from './sheet';

export const PREMATCH_STEPS = ['safety', 'rules', 'music', 'scene', 'introduction', 'fighters'];
const SCENES = ['tournament', 'champions', 'restaurant', 'exam', 'mob', 'bridge', 'own'];
const TRAITS = ['look', 'purpose', 'style'];

interface Prematch {
  sheet: FormControls;
  cast: Fighter[];
  steps: string[];
  /** The track on offer, if the steps include one. */
  music?: string;
}

const note = (app: App, key: string): ComponentChildren => <p>{app.say(key)}</p>;

const playsMusic = (app: App): boolean => Boolean(preferencesOf(app).music);

function musicTick(app: App, { act }: FormControls): ComponentChildren {
  const change = (_: string, value: string): void => act(() => allowMusic(app, !!value));
  return fieldsOf({ music: playsMusic(app) ? 'on' : '' }, change).tick('music', app.say('prematch.music.on'));
}

const STEPS: Record<string, (app: App, prematch: Prematch) => ComponentChildren> = {
  safety(app, { sheet: { act } }) {
    const topics = topicsOf(app);
    // A tick counts at once, and is no answer of this form's: it holds whether or not the form is finished.
    const ticked = Object.fromEntries(topics.map(({ id, muted }) => [`mute.${id}`, muted ? 'on' : '']));
    const { tick } = fieldsOf(ticked, (name, value) => act(() => muteTopic(app, name.slice('mute.'.length), !!value)));
    const ticks = topics.map(({ id, label }) => tick(`mute.${id}`, label));
    return fieldset(
      app.say('prematch.safety'),
      note(app, 'prematch.stop'),
      ticks.length > 0 && [note(app, 'prematch.topics'), ticks],
    );
  },
  rules: (app) =>
    fieldset(
      app.say('prematch.rules'),
      app.modules.flatMap(({ primer = [] }) => primer).map((key) => note(app, key)),
    ),
  music: (app, { sheet, music }) => music && fieldset(app.say('prematch.music'), musicTick(app, sheet)),
  scene: (app, { sheet: { fields, answers } }) => [
    fields.radios('scene', app.say('prematch.scene'), picksOf(app, 'prematch.scene', SCENES)),
    answers.scene === 'own' && fields.text('scene.own', app.say('prematch.scene.describe'), LIMITS.text, 3),
  ],
  introduction: (app, { sheet: { fields } }) =>
    fields.radios('introduction', app.say('intro'), picksOf(app, 'intro', Object.keys(INTRODUCTIONS))),
  fighters: (app, { sheet, cast }) =>
    cast.map(({ name }, seat) => (
      <details>
        <summary class="haymaker-button">{app.say('prematch.fighter', { name })}</summary>
        {pronounQuestion(app, sheet, `${seat}.pronouns`)}
        {TRAITS.map((trait) => sheet.fields.text(`${seat}.${trait}`, app.say(`prematch.${trait}`), LIMITS.trait))}
      </details>
    )),
};

function answersFor(app: App, cast: Fighter[]): Answers {
  return Object.assign(
    { scene: SCENES[0], introduction: 'arcade' },
    ...cast.map(({ pronouns }, seat) => pronounAnswers(`${seat}.pronouns`, pronouns)),
  );
}

/** The players' own scene, and what they wrote of each fighter. */
function toldIn(app: App, { sheet: { answers }, cast }: Prematch): string[] | undefined {
  const fighters = cast.map(({ name }, seat) => {
    const traits = TRAITS.flatMap((trait) => {
      const text = answers[`${seat}.${trait}`]?.trim().replace(/\.$/, '');
      return text ? app.say('prematch.told.trait', { trait: app.say(`prematch.${trait}`), text }) : [];
    });
    return traits.length ? app.say('prematch.told', { name: startSentence(name), traits: traits.join(' ') }) : '';
  });
  const told = [answers.scene === 'own' ? answers['scene.own']?.trim() : '', ...fighters].flatMap((text) => text || []);
  return told.length ? told : undefined;
}

/** Even when the steps are skipped, the match has its Stop button, and music only if it was asked for. */
function keepTerms(app: App, { cast, music }: Prematch, terms: { scene?: string; told?: string[] } = {}): void {
  writeSaved(app, { terms: withoutUndefined({ fighters: cast.map(({ id }) => id), ...terms }) });
  if (music) allowMusic(app, playsMusic(app));
}

function keepAll(app: App, prematch: Prematch): void {
  const { answers } = prematch.sheet;
  prematch.cast.forEach(({ id, name }, seat) => {
    const pronouns = pronounsFrom(app, answers, `${seat}.pronouns`, name);
    // Saving pronouns that the players left alone would hide a later edition's change to them.
    const changed = String(pronounForms(pronouns)) !== String(pronounForms(describeFighter(app, id).pronouns));
    if (changed && prematch.steps.includes('fighters')) define(app, 'fighter', id, { pronouns });
  });
  const scene = prematch.steps.includes('scene') ? answers.scene : undefined;
  keepTerms(app, prematch, { scene, told: toldIn(app, prematch) });
}

function stepsPage(app: App, prematch: Prematch, skippable: boolean): FormPage {
  const { sheet, steps } = prematch;
  const introduce = (): void => {
    keepAll(app, prematch);
    sheet.set({ introduced: 'on' });
  };
  return {
    title: app.say('prematch.title'),
    lead: skippable ? [sheet.finish(() => keepTerms(app, prematch), app.say('prematch.skip'))] : undefined,
    body: steps.map((step) => STEPS[step](app, prematch)),
    actions: [
      steps.includes('introduction')
        ? { id: 'introduce', label: app.say('prematch.introduce'), run: introduce }
        : sheet.finish(() => keepAll(app, prematch)),
    ],
  };
}

function introductionPage(app: App, prematch: Prematch): FormPage {
  const { sheet, cast, steps, music } = prematch;
  const { answers } = sheet;
  const style = answers.introduction ?? 'arcade';
  const entrances = cast.map(({ name, portrait }, seat) => {
    const trait = (key: string): string => answers[`${seat}.${key}`]?.trim().replace(/\.$/, '') ?? '';
    return {
      name,
      portraitUrl: portrait && app.host.imageUrl(portrait),
      look: trait('look'),
      purpose: trait('purpose'),
      style: trait('style'),
    };
  });
  const scene = answers.scene === 'own' ? answers['scene.own'] : app.say(`prematch.scene.${answers.scene}`);
  const toggleMusic = (): void => allowMusic(app, !playsMusic(app));
  return {
    title: app.say(`intro.${style}.title`),
    body: [
      steps.includes('scene') && <p class="hm-pitch">{scene}</p>,
      <div class="hm-intro" data-intro={style}>
        {INTRODUCTIONS[style](entrances, app.say)}
      </div>,
    ],
    actions: [
      sheet.finish(() => keepAll(app, prematch)),
      { id: 'back', label: app.say('sheet.back'), run: () => sheet.set({ introduced: '' }) },
      ...(music ? [{ id: 'mute', label: app.say('fight.mute'), pressed: !playsMusic(app), run: toggleMusic }] : []),
    ],
  };
}

export function prematchQuestions(app: App, { ids, options }: Call): Questions {
  const cast = castOf(app, ids, 1);
  const steps = PREMATCH_STEPS.filter(
    (step) => !Array.isArray(options.steps) || options.steps.some((given) => given === step),
  );
  const music = steps.includes('music') ? options.music?.toString() : undefined;
  return {
    start: () => answersFor(app, cast),
    page(sheet) {
      const asked = { sheet, cast, steps, music };
      if (music) app.host.setMusic(playsMusic(app) ? music : undefined);
      return sheet.answers.introduced ? introductionPage(app, asked) : stepsPage(app, asked, Boolean(options.next));
    },
  };
}
