import type { Fighter } from '../../kernel/fighter';
import { LIMITS } from '../../kernel/limits';
import { Mistake } from '../../kernel/mistake';
import { readGiven } from '../../play/api';
import type { App } from '../../play/app';
import type { Call } from '../../play/call';
import { define } from '../../play/define';
import { idsOf } from '../../play/definitions';
import { describeFighter } from '../../play/describe-fight';
import type { Answers } from '../../play/saving/format';
import { picksOf, pronounAnswers, pronounQuestion, pronounsFrom } from './questions';
import type { Questions } from './sheet';

const questionsIn = ({ modules }: App): [keyword: string, values: readonly string[]][] =>
  modules.flatMap(({ creationQuestions = {} }) => Object.entries(creationQuestions));

function answersFor(app: App, id: string): Answers {
  const blank: Pick<Fighter, 'name' | 'pronouns' | 'options'> = { name: '', pronouns: 'they', options: {} };
  const { name, pronouns, options } = idsOf(app, 'fighter').includes(id) ? describeFighter(app, id) : blank;
  const known = questionsIn(app).map(([keyword, values]) => [
    keyword,
    values.find((value) => value === options[keyword]) ?? values[0],
  ]);
  return { name, ...pronounAnswers('pronouns', pronouns), ...Object.fromEntries(known) };
}

function create(app: App, id: string, answers: Answers): void {
  const name = answers.name?.trim();
  if (!name) throw new Mistake(app.say('create.nameless'));
  const picked = Object.fromEntries(questionsIn(app).map(([keyword]) => [keyword, answers[keyword]]));
  define(app, 'fighter', id, {
    name,
    pronouns: pronounsFrom(app, answers, 'pronouns'),
    ...readGiven(app, 'fighter', picked),
  });
}

export function creationQuestions(app: App, { ids: [id] }: Call): Questions {
  return {
    start: () => answersFor(app, id),
    page: (sheet) => ({
      title: app.say('create.title'),
      body: [
        sheet.fields.text('name', app.say('create.name'), LIMITS.name),
        pronounQuestion(app, sheet, 'pronouns'),
        questionsIn(app).map(([name, values]) =>
          sheet.fields.radios(name, app.say(`create.${name}`), picksOf(app, `create.${name}`, values)),
        ),
      ],
      actions: [sheet.finish(() => create(app, id, sheet.answers))],
    }),
  };
}
