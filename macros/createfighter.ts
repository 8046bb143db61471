import { LIMITS } from '../src/core/limits';
import { Mistake } from '../src/core/mistake';
import { readOptions, type Options } from '../src/core/options';
import { fighterOptions as stanceOptions } from '../src/rulesets/stances/tables';
import type { Answers } from '../src/ui/forms/fields';
import { defineFighter, fighterIds } from './definitions';
import { describeFighter } from './describe-fight';
import type { MacroContext } from './host-types';
import { say } from './registry';
import { askQuestions } from './sheets/ask-questions';
import { picksOf, pronounAnswers, pronounQuestion, pronounsFrom } from './sheets/questions';

const QUESTIONS: Record<string, readonly string[]> = {
  perk: ['hp', 'ep'],
  weapons: stanceOptions.weapons.values ?? [],
  style: stanceOptions.style.values ?? [],
};

function answersFor(id: string): Answers {
  const blank = { name: '', pronouns: 'they', options: {} as Options };
  const { name, pronouns, options } = fighterIds().includes(id) ? describeFighter(id) : blank;
  const known = Object.entries(QUESTIONS).map(([keyword, values]) => [
    keyword,
    values.find((value) => value === options[keyword]) ?? values[0],
  ]);
  return { name, ...pronounAnswers('pronouns', pronouns), ...Object.fromEntries(known) };
}

function create(id: string, answers: Answers): void {
  const name = answers.name?.trim();
  if (!name) throw new Mistake(say('create.nameless'));
  const { perk, weapons, style } = answers;
  defineFighter(id, {
    name,
    pronouns: pronounsFrom(answers, 'pronouns'),
    ...readOptions(stanceOptions, { perk, weapons, style }),
  });
}

export function createfighter(context: MacroContext): void {
  askQuestions(context, 'createfighter', ({ ids: [id] }) => ({
    start: () => answersFor(id),
    page: (sheet) => ({
      title: say('create.title'),
      body: [
        sheet.fields.text('name', say('create.name'), LIMITS.name),
        pronounQuestion(sheet, 'pronouns'),
        Object.entries(QUESTIONS).map(([name, values]) =>
          sheet.fields.radios(name, say(`create.${name}`), picksOf(`create.${name}`, values)),
        ),
      ],
      actions: [sheet.finish(() => create(id, sheet.answers))],
    }),
  }));
}
