import type { Telling } from '../../core/ruleset';
import type { Say, Words } from '../../core/words';

export const ID = 'closed-fists';

const INTERFACE: Words = {
  credit: 'Closed Fists is a game by Kevin Thien Vu Long Nguyen, with consultation by Hans Chun.',
  rules: 'Each round, both play one hidden die as their Hand. The higher takes the round. Best of three.',
  crowd: 'A crowd is watching for cheats.',
  round: 'Round {round}',
  'sudden-death': 'Sudden Death',
  over: 'Match over',
  wins: 'Rounds won',
  technique: 'Technique',
  secret: 'Secret',
  spent: '{technique} (spent)',
  bonus: '{bonus} this Hand',
  'best-of': 'Hand rerolled, best of two',
  claimed: 'Claims {face}',
  unseen: 'Unseen',

  bait: 'Bait',
  'bait.hint': 'Forfeit a round. The next Hand is the better of two new dice.',
  'death-art': 'Death Art',
  'death-art.hint': 'For one round, its user’s 4 beats anything.',
  'fortunes-reversal': "Fortune's Reversal",
  'fortunes-reversal.hint': 'For one round, the lower total wins.',
  'hail-mary': 'Hail Mary',
  'hail-mary.hint': 'Both Hands are rerolled.',
  juice: 'Juice',
  'juice.hint': '+3 on this Hand, −3 on the next.',
  juke: 'Juke',
  'juke.hint': 'Reroll a Pool die, or the Hand after the reveal.',
  mirror: 'Mirror',
  'mirror.hint': 'Copy the opponent’s technique.',
  'psyche-out': 'Psyche Out',
  'psyche-out.hint': 'The opponent’s best die is rerolled at the start.',
  read: 'Read',
  'read.hint': 'Learn the opponent’s technique.',
  rebuke: 'Rebuke',
  'rebuke.hint': 'Cancel a technique as it is announced.',
  southpaw: 'Southpaw',
  'southpaw.hint': 'The opponent must play a different die.',
  switch: 'Switch',
  'switch.hint': 'Swap Hands before the reveal.',
  cheat: 'Cheat',
  'cheat.hint': 'Turn a die to any face. Spotted 1 time in 3; if called out, you lose.',
  bluff: 'Bluff',
  'bluff.hint': 'Claim a number. If challenged, take the round for +3 on the next Hand.',
  none: 'None',
  roll: 'Roll the d12',
  'roll.hint': 'Any technique but Cheat or Bluff.',

  'ask.pick': 'Take one secret technique. It works once a match.',
  'ask.prepare': 'Pick your Hand.',
  'ask.hand': 'A Juke comes before the Hands. Pick yours now.',
  'ask.answer': '{technique} is announced. Your answer?',
  'ask.swap': 'Southpaw! Play another die.',
  'ask.claim': 'What do you claim to hold?',
  'ask.respond': 'The claim is {face}. Your answer?',
  'ask.revealed': 'The Hands are open. Do they stand?',
  'ask.last-call': 'Last chance to speak up.',
  'ask.wait': 'Nothing to decide this time.',
  play: 'Play {face}',
  announce: '{technique} with {face}',
  'juke.die': 'Juke the {face}',
  swap: 'Swap to {face}',
  claim: 'Claim {face}',
  challenge: 'Challenge',
  'challenge.hint': 'Play on. Lose, and their next Hand gets +3.',
  cede: 'Cede',
  'cede.hint': 'Tie the round, Hands unseen.',
  call: 'Call out the cheat',
  'call.hint': 'The cheat loses at once.',
  pass: 'Let it go',
  wait: 'Carry on',
  'cheat.die': 'Cheat: turn a die',
  'cheat.face': 'So that it shows',
  'cheat.play': 'Cheat and play {face}',

  'note.technique': '{technique}: {hint}',
  'note.learned': 'Your opponent’s technique: {technique}.',
  'note.spotted': 'You saw your opponent turn a die.',
  'note.changed': 'Your {from} became a {to}.',
  'note.hand': 'Your Hand: {face}.',

  'log.technique': '{name}: {technique}. {hint}',
  'log.claim': '{name}: a claim of {face}.',
  'log.challenge': '{name}: a challenge.',
  'log.swap': '{name}: another die.',
  'log.best-of': '{name}: Hand rerolled, best of two.',
  'log.reroll': '{name}: rerolled to {face}.',
  'log.reveal': '{first}: {a}. {second}: {b}.',
  'log.won': 'Round won: {name}, {a}–{b}.',
  'log.tied': 'Round tied: {a}–{b}.',
  'log.total': '{name}: {total}',
};

const LINES: Words = {
  technique: '?Actor <<agree "use">> ?technique.',
  take: '?Actor <<agree "take">> the round.',
  tie: 'Neither gives an inch.',
  forfeit: '?Actor <<agree "give">> the round away.',
  cede: '?Actor <<agree "back">> off.',
  'sudden-death': 'Sudden Death: one fresh die each.',
  victory: '?Actor <<agree "win">> the match.',
  'call-out': '?Actor <<agree "call">> ?target out for cheating.',
  'crowd-call': 'The crowd calls ?actor out for cheating.',
  confession: '?Actor <<agree "own">> up: in round ?round, a ?from was turned to a ?to.',
};

/** Every moment has a built-in line. */
export const MOMENTS = Object.keys(LINES);

function prefixed(prefix: string, table: Words): Words {
  return Object.fromEntries(Object.entries(table).map(([key, text]) => [`${prefix}.${key}`, text]));
}

export const words: Words = { ...prefixed(ID, INTERFACE), ...prefixed(`line.${ID}`, LINES) };

/** A `say` that takes the keys above as they are written. */
export function sayOwn({ say }: Telling): Say {
  return (key, values) => say(`${ID}.${key}`, values);
}

export function signed(bonus: number): string {
  return bonus < 0 ? `−${-bonus}` : `+${bonus}`;
}

/** "4", or "2 +3 = 5". */
export function sum(face: number, bonus: number): string {
  return bonus ? `${face} ${signed(bonus)} = ${face + bonus}`.replace('-', '−') : `${face}`;
}
