import { register } from '../../../play/app';
import type { Packing } from '../../../play/module';
import { PARTS } from '../parts';
import { addLabels } from '../telling/words';
import { reactionChoices, reactionPrompt, woundChangeExample } from './buttons';
import { reactionsTo, reactionTargets } from './due';
import { answerReaction, awaitsReaction } from './react';

PARTS.reactions = {
  to: reactionsTo,
  targets: reactionTargets,
  awaits: awaitsReaction,
  answer: answerReaction,
  choices: reactionChoices,
  example: woundChangeExample,
  prompt: reactionPrompt,
};

const words = addLabels({
  'prompt.wounds': '{who} will deal {amount} {.damage} to {target}, unless…',
  'prompt.wounded': '{who} will take {amount} {.damage} from {target}, unless…',
  'prompt.missed': '{who} {have/has} an opening against {target}',
  decline: 'Let it stand',
  'chance.works': '{percent}% to work',
  'hint.rework': '{worked} {.damage} if so, {failed} if not',
  'summary.threat': '{who} {go/goes} for {whom}.',
  'summary.worked': '{deed} {work/works}: {from} {.damage} becomes {to}.',
  'summary.failed': '{deed} {fail/fails}: {from} {.damage} becomes {to}.',
  'summary.in-vain': '{deed} {fail/fails}.',
  'summary.unchanged': '{deed} {change/changes} nothing.',
  'about.example': 'a wound of {wound} becomes {worked}',
  'about.example.or': 'a wound of {wound} becomes {worked} if it works and {failed} if not',
  'about.works': 'works {percent} times in 100',
  'about.wounds': 'on dealing a wound',
  'about.wounded': 'on taking a wound',
  'about.missed': 'when a foe misses',
});

export default register({ words });

// A list of maneuvers may be in a variable, and name a stock reaction.
export const packing: Packing = {
  pastedIn: ['battles'],
  signs: /^(maneuver|item|ruleset) |\b(attacks|grants|learns|gamebook)\b/,
};
