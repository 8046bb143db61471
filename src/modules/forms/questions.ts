/** The questions that more than one macro asks. */
import type { ComponentChildren } from 'preact';
import { getOwn } from '../../kernel/json';
import { LIMITS } from '../../kernel/limits';
import { formsIn, pronounForms, PRONOUNS } from '../../kernel/pronouns';
import type { App } from '../../play/app';
import type { Answers } from '../../play/saving/format';
import type { RadioOption } from './fields';
import { FieldMistake, type FormControls } from './sheet';

/** Each value is labelled by the words' `KEY.VALUE`, and explained by `KEY.VALUE.hint` where there is one. */
export function picksOf(app: App, key: string, values: readonly string[]): RadioOption[] {
  return values.map((value) => ({
    value,
    label: app.say(`${key}.${value}`),
    hint: getOwn(app.words, `${key}.${value}.hint`),
  }));
}

export function pronounAnswers(name: string, pronouns: string): Answers {
  const forms = pronounForms(pronouns).join('/');
  const known = Object.keys(PRONOUNS).find((short) => PRONOUNS[short] === forms);
  return { [name]: known ?? 'other', [`${name}.other`]: known ? '' : pronouns };
}

export function pronounQuestion(app: App, { answers, fields }: FormControls, name: string): ComponentChildren {
  const picks = Object.keys(PRONOUNS).map((value) => ({
    value,
    label: [...new Set(formsIn(app.words, value).slice(0, 2))].join('/'),
  }));
  return [
    fields.radios(name, app.say('sheet.pronouns'), [...picks, ...picksOf(app, 'sheet.pronouns', ['other'])]),
    answers[name] === 'other' && fields.text(`${name}.other`, app.say('sheet.pronouns.forms'), LIMITS.name),
  ];
}

/** `fighter` is whose they are, where a form asks for several. */
export function pronounsFrom(app: App, answers: Answers, name: string, fighter?: string): string {
  const pronouns = (answers[name] === 'other' ? answers[`${name}.other`] : answers[name]) ?? '';
  try {
    pronounForms(pronouns);
  } catch {
    const help = app.say('sheet.pronouns.forms');
    throw new FieldMistake(fighter ? app.say('sheet.pronouns.whose', { name: fighter, help }) : help, `${name}.other`);
  }
  return pronouns;
}
