import { LIMITS } from '../src/core/limits';
import { Mistake } from '../src/core/mistake';
import { view } from '../src/ui/dom';
import { castOf } from './describe-fight';
import { giveResult } from './fight/exits';
import { exportActions } from './fight/export';
import type { MacroContext } from './host-types';
import { say } from './registry';
import { writeSaved } from './saving/saved';
import { askQuestions } from './sheets/ask-questions';
import { picksOf } from './sheets/questions';
import type { Page, Sheet } from './sheets/sheet';

const SETTINGS = ['fantasy', 'east', 'future', 'superheroes'];
const PITCH_WORDS = 200;

interface Vote {
  sheet: Sheet;
  /** The voters' names. */
  names: string[];
  choose(setting: string): void;
}

/** Chinese and Japanese are written without spaces, so there each character counts. */
function wordsIn(text: string = ''): number {
  const pieces = text.replace(/[\p{sc=Han}\p{sc=Hira}\p{sc=Kana}]/gu, ' $& ').split(/\s+/);
  return pieces.filter((piece) => /[\p{L}\p{N}]/u.test(piece)).length;
}

const settingOf = ({ answers }: Sheet, voter: number): string => answers[`vote.${voter}`] ?? '';

const pitchTitle = ({ sheet, names }: Vote, voter: number): string =>
  say('vote.pitch', { name: names[voter], setting: say(`vote.setting.${settingOf(sheet, voter)}`) });

function ballotPage({ sheet, names, choose }: Vote): Page {
  const votes = names.map((_, voter) => settingOf(sheet, voter));
  const count = (): void => {
    if (!votes.every(Boolean)) throw new Mistake(say('vote.missing'));
    sheet.set({ pitching: '0' });
  };
  const agreed = votes.every((vote) => vote && vote === votes[0]);
  const picks = picksOf('vote.setting', SETTINGS);
  return {
    title: say('vote.title'),
    body: names.map((name, voter) =>
      sheet.fields.radios(`vote.${voter}`, names.length > 1 ? name : say('vote.alone'), picks),
    ),
    actions: [
      agreed ? sheet.finish(() => choose(votes[0])) : { id: 'count', label: say('fight.continue'), run: count },
    ],
  };
}

function pitchPage(vote: Vote, voter: number): Page {
  const { fields, answers, set } = vote.sheet;
  const count = wordsIn(answers[`pitch.${voter}`]);
  const progress = say('vote.words', { count, least: PITCH_WORDS });
  const handIn = (): void => {
    if (count < PITCH_WORDS) throw new Mistake(say('vote.short', { count: PITCH_WORDS - count }));
    set({ pitching: String(voter + 1) });
  };
  return {
    title: pitchTitle(vote, voter),
    body: [
      fields.text(`pitch.${voter}`, say('vote.ask', { least: PITCH_WORDS, most: LIMITS.pitch }), LIMITS.pitch, 10),
      view('p', {}, progress),
    ],
    actions: [
      { id: 'hand-in', label: say('vote.hand-in'), run: handIn },
      { id: 'back', label: say('vote.again'), run: () => set({ pitching: '' }) },
    ],
  };
}

function verdictPage(vote: Vote): Page {
  const { sheet, names, choose } = vote;
  const rounds = names.map((_, voter) => ({
    heading: pitchTitle(vote, voter),
    prose: [sheet.answers[`pitch.${voter}`] ?? ''],
    facts: [],
  }));
  const pitched = [...new Set(names.map((_, voter) => settingOf(sheet, voter)))];
  const decide = (): void => {
    if (!pitched.includes(sheet.answers.pick ?? '')) throw new Mistake(say('vote.missing'));
    choose(sheet.answers.pick as string);
  };
  return {
    title: say('vote.master'),
    body: [
      rounds.map(({ heading, prose }) => [view('h3', {}, heading), view('p', { class: 'hm-pitch' }, prose)]),
      sheet.fields.radios('pick', say('vote.alone'), picksOf('vote.setting', pitched)),
    ],
    actions: [sheet.finish(decide), ...exportActions(() => ({ title: say('vote.title'), rounds }), sheet.notify)],
  };
}

export function settingvote(context: MacroContext): void {
  askQuestions(context, 'settingvote', ({ ids, options }) => {
    const named = castOf(ids, ids.length).map(({ name }) => name);
    const length = Number(options.humans ?? (ids.length || 1));
    const names = Array.from({ length }, (_, voter) => named[voter] ?? say('fight.player', { number: voter + 1 }));
    const choose = (setting: string): void => {
      writeSaved({ setting });
      giveResult(options, setting);
    };
    return {
      start: () => ({}),
      page(sheet) {
        const vote = { sheet, names, choose };
        const { pitching } = sheet.answers;
        if (!pitching) return ballotPage(vote);
        return Number(pitching) < length ? pitchPage(vote, Number(pitching)) : verdictPage(vote);
      },
    };
  });
}
