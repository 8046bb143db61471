import { choice } from '../../kernel/options';
import type { Words } from '../../kernel/words';
import { register } from '../../play/app';
import type { Packing } from '../../play/module';
import { arrive } from './arrive';
import { keepUndone } from './undone';

const words: Words = {
  'ask.unfinished.fight': 'A fight is unfinished: {title}.',
  'ask.unfinished.tournament': 'A tournament is unfinished: {title}.',
  'ask.finished.fight': 'The last fight is over: {title}.',
  'ask.finished.tournament': 'The last tournament is over: {title}.',
  'ask.has-words': 'It holds your own words, which you can export.',
  'ask.displace': 'Going on here discards it.',
  'ask.go-back': 'Go back to it',
  'ask.discard': 'Discard it and go on',
  'ask.resume-or-not': 'Starting anew discards it.',
  'ask.later-or-earlier': 'You went back from it. Discarding it leaves the game as it was earlier.',
  'ask.cannot-resume': 'The story has gone another way since, so it cannot be taken up again.',
  'ask.resume': 'Resume',
  'ask.reopen': 'Show it',
  'ask.anew': 'Start anew',
};

export default register({
  options: { fight: { resume: choice(['always', 'ask'], 'always') } },
  words,
  arrive,
  futureDropped: keepUndone,
  fightBegins: (_app, _ruleset, { options }) => (options.resume === 'ask' ? { guarded: true } : {}),
});

export const packing: Packing = { pastedIn: ['battles', 'duels'] };
