/** A fighter's class, level and gear: their definition, joined with what the reader has made of them. */
import { within, withinDefinition } from '../../character/compiler';
import { parseIds } from '../../character/lists';
import { nameFromId } from '../../character/wording';
import { getOwn } from '../../kernel/json';
import { Mistake } from '../../kernel/mistake';
import { omit, type Options } from '../../kernel/options';
import { unknownName } from '../../kernel/unknown-name';
import type { App } from '../../play/app';
import { definedIn, definitionsOf, fighterOptions, idsOf } from '../../play/definitions';
import { onceWhileReading } from '../../play/reading';
import { lineageOf } from '../battle/definitions/house-rules';
import { findGood, type Good } from './goods';
import { growthOf, type Growth } from './growth';
import { standingOf, type Standing } from './levels';
import { CLASS_OPTIONS, FIGHTER_OPTIONS } from './options';
import { partyOf } from './party';
import { progressOf, type Progress } from './saved';

export interface Career extends Standing {
  id: string;
  /** Their options over those of their class, but for the ones that are read here. */
  options: Options;
  /** Their class, and those that it is like. */
  classes: string[];
  className?: string;
  about?: string;
  worth: number;
  startLevel: number;
  xp: number;
  growth: Growth;
  progress: Progress;
  /** The gear that they start in, and that they wear now. */
  starting: string[];
  worn: Good[];
}

/** Whether the story has a stat with this id. It then means that, and not an adventure's option. */
export const isStat = (app: App, keyword: string): boolean =>
  onceWhileReading(app, `is stat ${keyword}`, () =>
    Object.values(app.catalog).some(
      (ruleset) => ruleset.engine && getOwn(ruleset.definitionOptions?.('fighter', definedIn(app)) ?? {}, keyword),
    ),
  );

export const sharesSlot = (one: Good, other: Good): boolean => one.slots.some((slot) => other.slots.includes(slot));

function startingGear(app: App, ids: string[]): Good[] {
  const pieces: Good[] = [];
  for (const id of ids) {
    const piece = findGood(app, id);
    if (piece?.kind !== 'gear')
      throw unknownName('gear', id, idsOf(app, 'gear'), `To define it, put <<gear "${id}">> in StoryInit.`);
    const rival = pieces.find((other) => sharesSlot(other, piece));
    if (rival) throw new Mistake(`"${rival.id}" and "${id}" take the same slot. Remove one.`);
    pieces.push(piece);
  }
  return pieces;
}

/** What the reader chose stands, if the story has since given the fighter something else for that slot. */
function wornOf(app: App, starting: Good[], { on = [], off = [] }: Progress): Good[] {
  const chosen = on.flatMap((id) => findGood(app, id) ?? []).filter(({ kind }) => kind === 'gear');
  const kept = starting.filter((piece) => !off.includes(piece.id) && !chosen.some((other) => sharesSlot(other, piece)));
  return [...kept, ...chosen];
}

/** The highest of the members', for formulas that belong to no fighter. */
export const partyLevel = (app: App): number =>
  Math.max(1, ...partyOf(app).members.map((id) => careerOf(app, id).level));

/** `given` and `progress` stand in for the fighter's own. */
export const careerOf = (app: App, id: string, given?: Options, progress?: Progress): Career =>
  given || progress
    ? readCareer(app, id, given, progress)
    : onceWhileReading(app, `career ${id}`, () => readCareer(app, id));

function readCareer(
  app: App,
  id: string,
  given: Options = fighterOptions(app, id),
  progress: Progress = progressOf(app, id),
): Career {
  const isOurs = (keyword: string): boolean => keyword in FIGHTER_OPTIONS && !isStat(app, keyword);
  const own = omit(given, (keyword) => !isOurs(keyword));
  const { xp = 0 } = progress;
  const startLevel = Math.max(1, Math.floor(Number(given.level)) || 1);
  const standing = standingOf(partyOf(app), startLevel, xp);
  return withinDefinition('fighter', id, () => {
    const lineage = own.class ? lineageOf('class', String(own.class), definitionsOf(app, 'class'), {}) : [];
    const ofClass: Options = Object.assign({}, ...lineage);
    const growth = omit(ofClass, (keyword) => !isOurs(keyword));
    const starting = within('wears', () => startingGear(app, parseIds(own.wears ?? growth.wears)));
    return {
      id,
      options: {
        ...omit(ofClass, (keyword) => keyword in CLASS_OPTIONS && !isStat(app, keyword)),
        ...omit(given, (keyword) => keyword !== 'level' && isOurs(keyword)),
      },
      classes: parseIds([own.class, ...lineage.map(({ like }) => like)].filter(Boolean).map(String)),
      className: own.class ? String(lineage[lineage.length - 1].name ?? nameFromId(String(own.class))) : undefined,
      about: (own.about ?? growth.about)?.toString(),
      worth: Number(own.worth ?? growth.worth ?? 0),
      ...standing,
      startLevel,
      xp,
      growth: growthOf(growth, own),
      progress,
      starting: starting.map((piece) => piece.id),
      worn: wornOf(app, starting, progress),
    };
  });
}
