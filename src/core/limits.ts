/** Each is well above real use. docs/limits.md lists them. */
export const LIMITS = {
  dice: 100,
  sides: 1000,
  diceTerms: 10,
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
  /** Turns with no change in the score, after which the players may call it a draw. */
  standoff: 30,
  log: 60,
  narratedLog: 500,
} as const;
