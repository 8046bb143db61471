/** Each is well above real use. The manual gives each, in limits.md or on its feature's page. */
export const LIMITS = {
  dice: 100,
  sides: 1000,
  diceTerms: 10,
  /** How often one exploding die is rolled again. */
  explosions: 10,
  formula: 500,
  formulaDepth: 20,
  /** Fighters standing on one side of a battle, and all who may ever enter one. */
  side: 8,
  battlers: 40,
  /** The reader's side, where some of it waits. */
  party: 16,
  stats: 40,
  hits: 20,
  /** The most that a formula can come to, either way. */
  figure: 1_000_000_000,
  stat: 1000,
  health: 100_000,
  room: 50,
  maneuvers: 20,
  entrants: 32,
  name: 100,
  text: 2000,
  trait: 200,
  pitch: 10_000,
  /** Steps after which a fight that plays itself is called off as a draw. */
  steps: 50_000,
  /** Rounds of a battle in which no person could choose, after which it is called off as a draw. */
  helpless: 300,
  /** Turns with no change in the score, after which the players may call it a draw. */
  standoff: 30,
  /** Rounds after which they may do so in any battle. */
  longBattle: 60,
  log: 60,
  narratedLog: 500,
} as const;
