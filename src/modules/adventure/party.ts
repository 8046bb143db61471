/** The party as the story has it now. */
import { parseIds } from '../../character/lists';
import { Mistake } from '../../kernel/mistake';
import type { Options } from '../../kernel/options';
import type { App } from '../../play/app';
import { fighterOptions, optionsOf } from '../../play/definitions';
import { onceWhileReading } from '../../play/reading';
import { readSaved, writeSaved } from '../../play/saving/saved';
import { BATTLE_IDS } from '../battle';

export interface Party {
  /** In their order. One whom this edition of the story lacks stays in the save, and is not here. */
  members: string[];
  active?: number;
  rules: string;
  /** Story variables. */
  bag?: string;
  money?: string;
  levels: string;
  maxLevel: number;
  /** For the dice that are rolled once in a playthrough. */
  seed: string;
}

/** What StoryInit said, under what has been saved since. */
export const partyOptions = (app: App): Options => ({ ...app.defined.party?.party, ...readSaved(app).party });

export const saveParty = (app: App, changes: Options): void =>
  writeSaved(app, { party: { ...readSaved(app).party, ...changes } });

export const partyOf = (app: App): Party => onceWhileReading(app, 'party', () => readParty(app));

function readParty(app: App): Party {
  const { members, active, rules, bag, money, levels, 'max-level': maxLevel, seed } = partyOptions(app);
  return {
    members: parseIds(members).filter((id) => optionsOf(app, 'fighter', id)),
    active: active === undefined ? undefined : Number(active),
    rules: String(rules ?? BATTLE_IDS[0]),
    bag: bag?.toString(),
    money: money?.toString(),
    levels: String(levels ?? '100 * level'),
    maxLevel: Number(maxLevel ?? 99),
    seed: String(seed ?? ''),
  };
}

/** For what cannot be done without any. */
export function membersOf(app: App): string[] {
  const { members } = partyOf(app);
  if (!readSaved(app).party?.members) for (const id of parseIds(partyOptions(app).members)) fighterOptions(app, id);
  if (!members.length) throw new Mistake('The party has no members. Put <<party "you">> in StoryInit.');
  return members;
}

/** A story that names no members has whoever fights on the reader's side. */
export function countsAsMember(app: App, id: string): boolean {
  const { members } = partyOf(app);
  return !members.length || members.includes(id);
}
