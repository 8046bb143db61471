/** Something that happened in plain sight. An event never holds a secret. */
export interface FightEvent {
  type: string;
  /** A passage that the story goes on to, while the fight waits. */
  leadsTo?: string;
  /** A story variable to count down by one, such as "$potions". */
  spends?: string;
  /** A story variable to set, such as the one that a fighter's Health is bound to. */
  sets?: { variable: string; value: number };
  /** A story variable to add to, as a drop does. */
  adds?: { variable: string; amount: number };
}
