/** The questions that more than one macro asks. */
import { own } from '../../src/core/json';
import { LIMITS } from '../../src/core/limits';
import { Mistake } from '../../src/core/mistake';
import { pronounForms, PRONOUNS } from '../../src/core/pronouns';
import type { Child } from '../../src/ui/dom';
import type { Answers, Pick } from '../../src/ui/forms/fields';
import { say, words } from '../registry';
import type { Sheet } from './sheet';

/** Each value is labelled by the words' `KEY.VALUE`, and explained by `KEY.VALUE.hint` where there is one. */
export function picksOf(key: string, values: readonly string[]): Pick[] {
  return values.map((value) => ({ value, label: say(`${key}.${value}`), hint: own(words, `${key}.${value}.hint`) }));
}

export function pronounAnswers(name: string, pronouns: string): Answers {
  const forms = pronounForms(pronouns).join('/');
  const known = Object.keys(PRONOUNS).find((short) => PRONOUNS[short] === forms);
  return { [name]: known ?? 'other', [`${name}.other`]: known ? '' : pronouns };
}

export function pronounQuestion({ answers, fields }: Sheet, name: string): Child {
  const picks = Object.keys(PRONOUNS).map((value) => ({
    value,
    label: [...new Set(pronounForms(value).slice(0, 2))].join('/'),
  }));
  return [
    fields.radios(name, say('sheet.pronouns'), [...picks, ...picksOf('sheet.pronouns', ['other'])]),
    answers[name] === 'other' && fields.text(`${name}.other`, say('sheet.pronouns.forms'), LIMITS.name),
  ];
}

export function pronounsFrom(answers: Answers, name: string): string {
  const pronouns = (answers[name] === 'other' ? answers[`${name}.other`] : answers[name]) ?? '';
  try {
    pronounForms(pronouns);
  } catch {
    throw new Mistake(say('sheet.pronouns.forms'));
  }
  return pronouns;
}
