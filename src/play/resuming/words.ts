import type { Words } from '../../core/words';

export const resumingWords: Words = {
  'ask.unfinished.fight': 'A fight is unfinished: {title}.',
  'ask.unfinished.tournament': 'A tournament is unfinished: {title}.',
  'ask.finished.fight': 'The last fight is over: {title}.',
  'ask.finished.tournament': 'The last tournament is over: {title}.',
  'ask.has-words': 'It holds your own words, which you can export.',
  'ask.displace': 'Going on here discards it.',
  'ask.go-back': 'Go back to it',
  'ask.discard': 'Discard it and go on',
  'ask.resume-or-not': 'Starting anew discards it.',
  'ask.resume': 'Resume',
  'ask.reopen': 'Show it',
  'ask.anew': 'Start anew',
  'ask.give-up': 'Give up this fight?',
  'ask.give-up.yes': 'Yes, give up',
  'ask.give-up.no': 'Keep fighting',
  'ask.words': 'This discards the words that you wrote. Export them first?',
  'ask.words.yes': 'Discard them and go on',
  'ask.words.no': 'Stay here',
};
