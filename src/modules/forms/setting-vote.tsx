import { h } from 'preact';
import { LIMITS } from '../../kernel/limits';
import { Mistake } from '../../kernel/mistake';
import type { App } from '../../play/app';
import type { Call } from '../../play/call';
import { castOf } from '../../play/describe-fight';
import { giveResult } from '../../play/fight/exits';
import { writeSaved } from '../../play/saving/saved';
import type { Action } from '../../view/fight-page';
import type { FormPage } from '../../view/form';
import { exportActions } from '../narration/export';
import { picksOf } from './questions';
import type { FormControls, Questions } from './sheet';

const SETTINGS = ['fantasy', 'east', 'future', 'superheroes'];
const PITCH_WORDS = 200;

interface Vote {
  sheet: FormControls;
  /** The voters' names. */
  names: string[];
  choose(setting: string): void;
}

/** Chinese and Japanese are written without spaces, so there each character counts. */
function wordsIn(text: string = ''): number {
  const pieces = text.replace(/[\p{sc=Han}\p{sc=Hira}\p{sc=Kana}]/gu, ' $& ').split(/\s+/);
  return pieces.filter((piece) => /[\p{L}\p{N}]/u.test(piece)).length;
}

const settingOf = ({ answers }: FormControls, voter: number): string => answers[`vote.${voter}`] ?? '';

const pitchTitle = (app: App, { sheet, names }: Vote, voter: number): string =>
  app.say('vote.pitch', { name: names[voter], setting: app.say(`vote.setting.${settingOf(sheet, voter)}`) });

function ballotPage(app: App, { sheet, names, choose }: Vote): FormPage {
  const votes = names.map((_, voter) => settingOf(sheet, voter));
  const count = (): void => {
    if (!votes.every(Boolean)) throw new Mistake(app.say('vote.missing'));
    sheet.set({ pitching: '0' });
  };
  const agreed = votes.every((vote) => vote && vote === votes[0]);
  const picks = picksOf(app, 'vote.setting', SETTINGS);
  return {
    title: app.say('vote.title'),
    body: names.map((name, voter) =>
      sheet.fields.radios(`vote.${voter}`, names.length > 1 ? name : app.say('vote.alone'), picks),
    ),
    actions: [
      agreed ? sheet.finish(() => choose(votes[0])) : { id: 'count', label: app.say('fight.continue'), run: count },
    ],
  };
}

const backTo = (app: App, { sheet }: Vote, voter: number): Action => ({
  id: 'back',
  label: app.say('sheet.back'),
  run: () => sheet.set({ pitching: String(voter) }),
});

function pitchPage(app: App, vote: Vote, voter: number): FormPage {
  const { fields, answers, set } = vote.sheet;
  const count = wordsIn(answers[`pitch.${voter}`]);
  const progress = app.say('vote.words', { count, least: PITCH_WORDS });
  const handIn = (): void => {
    if (count < PITCH_WORDS) throw new Mistake(app.say('vote.short', { count: PITCH_WORDS - count }));
    set({ pitching: String(voter + 1) });
  };
  return {
    title: pitchTitle(app, vote, voter),
    body: [
      fields.text(`pitch.${voter}`, app.say('vote.ask', { least: PITCH_WORDS, most: LIMITS.pitch }), LIMITS.pitch, 10),
      <p>{progress}</p>,
    ],
    actions: [
      { id: 'hand-in', label: app.say('vote.hand-in'), run: handIn },
      ...(voter ? [backTo(app, vote, voter - 1)] : []),
      { id: 'again', label: app.say('vote.again'), run: () => set({ pitching: '' }) },
    ],
  };
}

function verdictPage(app: App, vote: Vote): FormPage {
  const { sheet, names, choose } = vote;
  const rounds = names.map((_, voter) => ({
    heading: pitchTitle(app, vote, voter),
    prose: [sheet.answers[`pitch.${voter}`] ?? ''],
    facts: [],
  }));
  const pitched = [...new Set(names.map((_, voter) => settingOf(sheet, voter)))];
  const decide = (): void => {
    const { pick = '' } = sheet.answers;
    if (!pitched.includes(pick)) throw new Mistake(app.say('vote.missing'));
    choose(pick);
  };
  const exports = exportActions(app, () => ({ title: app.say('vote.title'), rounds }), sheet.notify, 'pitches');
  const finish = sheet.finish(decide);
  if (sheet.answers.confirming && !sheet.answers.untilLeaving) {
    const stay = { id: 'cancel', label: app.say('ask.words.no'), run: () => sheet.set({ confirming: '' }) };
    const goOn = { ...finish, id: 'confirm', label: app.say('ask.words.yes') };
    return {
      title: app.say('vote.keep'),
      body: <p>{app.say('ask.words')}</p>,
      actions: [stay, goOn, ...exports],
    };
  }
  // The pitches go once the reader has left, so a person is asked first. A script's `click()` acts at once.
  const mustAsk = (): boolean => app.host.isPersonPressing() && pitched.includes(sheet.answers.pick ?? '');
  const askFirst = {
    ...finish,
    run: () => (mustAsk() ? sheet.set({ confirming: 'on' }) : finish.run()),
  };
  return {
    title: app.say('vote.master'),
    body: [
      rounds.map(({ heading, prose }) => [<h3>{heading}</h3>, <p class="hm-pitch">{prose}</p>]),
      sheet.fields.radios('pick', app.say('vote.alone'), picksOf(app, 'vote.setting', pitched)),
    ],
    actions: [askFirst, backTo(app, vote, names.length - 1), ...exports],
  };
}

export function voteQuestions(app: App, { ids, options }: Call): Questions {
  const named = castOf(app, ids, ids.length).map(({ name }) => name);
  const length = Number(options.humans ?? (ids.length || 1));
  const names = Array.from({ length }, (_, voter) => named[voter] ?? app.say('fight.player', { number: voter + 1 }));
  const choose = (setting: string): void => {
    writeSaved(app, { setting });
    giveResult(app, options, setting);
  };
  return {
    start: () => ({}),
    page(sheet) {
      const vote = { sheet, names, choose };
      const { pitching } = sheet.answers;
      if (!pitching) return ballotPage(app, vote);
      return Number(pitching) < length ? pitchPage(app, vote, Number(pitching)) : verdictPage(app, vote);
    },
  };
}
