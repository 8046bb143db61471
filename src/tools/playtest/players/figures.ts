/** The reader's Health, level and money: the party's, or else the variables that a story would keep them in. */
import { isRecord } from '../../../kernel/json';
import type { Variables } from '../../../play/host';
import type { PartyFigures } from '../../../play/unseen';
import type { Visit } from '../run-record';

const HOLDERS = /^(player|pc|hero|you|mc|me|stats|char(acter)?|inv(entory)?)$/i;
const NAMES = {
  health: /^(player_?|cur(rent)?_?)?(hp|health|hit_?points|stamina)$/i,
  maxHealth: /^(player_?)?(max_?(hp|health|hit_?points|stamina)|(hp|health|stamina)_?max)$/i,
  level: /^(player_?)?(level|lvl)$/i,
  money:
    /^(player_?)?(gold|money|coins?|cash|credits?|silver|gp|dollars|funds|purse|wallet|pennies|pence|shillings|crowns|caps|yen|currency)$/i,
};

export interface Named {
  /** "$player.gold". */
  name: string;
  value: number;
}

export function findNumber(variables: Variables, what: keyof typeof NAMES): Named | undefined {
  const holders = ['', ...Object.keys(variables).filter((key) => HOLDERS.test(key))];
  for (const holder of holders) {
    const held = holder ? variables[holder] : variables;
    if (!isRecord(held)) continue;
    for (const key of Object.keys(held)) {
      const value = NAMES[what].test(key) && held[key];
      if (typeof value === 'number' && Number.isFinite(value))
        return { name: `$${holder && `${holder}.`}${key}`, value };
    }
  }
  return undefined;
}

export const total = (figures: number[]): number => figures.reduce((sum, figure) => sum + figure, 0);

export const healthShare = (fighters: { health: number; maxHealth: number }[]): number =>
  total(fighters.map(({ health }) => Math.max(0, health))) / (total(fighters.map(({ maxHealth }) => maxHealth)) || 1);

/** Returns a function that gives them. With no maximum in the story, the most Health so far counts as full. */
export function figureReader(): (variables: Variables, party?: PartyFigures) => Omit<Visit, 'passage'> {
  let most = 0;
  return (variables, party) => {
    if (party) {
      const level = Math.max(...party.members.map((member) => member.level));
      return { health: healthShare(party.members), level, money: party.money };
    }
    const [health, maximum, level, money] = (['health', 'maxHealth', 'level', 'money'] as const).map(
      (what) => findNumber(variables, what)?.value,
    );
    most = Math.max(most, health ?? 0);
    const share = health === undefined ? undefined : Math.min(1, healthShare([{ health, maxHealth: maximum ?? most }]));
    return { health: share, level, money };
  };
}
