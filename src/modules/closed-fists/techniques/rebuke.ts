import type { Hook, Technique } from '../types';

const answer: Hook = {
  offer: (_side, rival) => (rival.fresh ? ['rebuke'] : []),
  act(_play, _side, rival) {
    rival.active = false;
  },
};

export const rebuke: Technique = { at: { 'answer-early': answer, answer, 'answer-late': answer } };
