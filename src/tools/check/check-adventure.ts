/** What an adventure accepts and would not do: goods and encounters that no reader can come upon, and likely slips. */
import { parseIds } from '../../character/lists';
import { markupTokensOf } from '../../flavor/markup';
import { unknownName } from '../../kernel/unknown-name';
import type { App } from '../../play/app';
import { idsOf, optionsOf } from '../../play/definitions';
import { withoutPack } from '../../twee/pack-markers';
import type { Passage } from '../../twee/story';
import { attempt } from '../attempt';
import { likelyMeant, mistakeAt, uniqueBy, warningAt, type Finding } from '../finding';
import { membersIn } from '../odds/matchup';
import type { MacroCall } from '../story/find-calls';
import type { CheckedCalls } from './check-calls';

/** These read a variable, and give nothing. */
const READERS = /^(if|elseif|switch|case|print|=|-)$/;
const GIVING_OPTION = /\b(?:drops|wears|has|like|inflicts)\s+(["'“`]).*?(?:\1|”)/gis;
const SETTER_OR_SCRIPT = /\]\[.*?\]\]|<<script\b[^]*?<<\/script>>/g;

/** The words of all code that may give something or lead to it. A variable may carry any of them to a macro. */
function wordsInCode({ calls, declared: { passages, scripts } }: CheckedCalls): Set<string> {
  const definitions = new Set(calls.flatMap(({ kind, raw }) => (kind ? raw : [])));
  const code = passages.flatMap(({ text }) => [
    ...(text.match(SETTER_OR_SCRIPT) ?? []),
    ...Array.from(markupTokensOf(text)).flatMap(({ macro = 'if', args = '' }) =>
      READERS.test(macro) ? [] : definitions.has(args) ? (args.match(GIVING_OPTION) ?? []) : args,
    ),
  ]);
  const all = [...code, ...scripts.map(({ text }) => withoutPack(text))].join(' ');
  return new Set(all.toLowerCase().split(/[^\p{L}\p{N}_-]+/u));
}

function checkOne(call: MacroCall, { declared: { app } }: CheckedCalls, words: Set<string>): Finding[] {
  const { kind = '', id = '' } = call;
  const options = optionsOf(app, kind, id) ?? {};
  if (kind === 'encounter') {
    const [place = id] = parseIds(options.in);
    const isMet = [id, ...parseIds(options.in)].some((word) => words.has(word));
    return isMet
      ? []
      : [warningAt(call, `No fight meets the encounter "${id}". Add <<fight party meets "${place}">>.`)];
  }
  const wearers = options.for ? [...idsOf(app, 'class'), ...idsOf(app, 'fighter')] : [];
  const strangers = parseIds(options.for).filter((wearer) => !wearers.includes(wearer));
  const isGoods = kind === 'item' || 'price' in options || 'slot' in options;
  const fix = 'Put it in a <<shop>>, a <<loot>>, or the drops of a foe.';
  return [
    ...strangers.map((wearer) =>
      mistakeAt(call, `<<${call.typed}>>: for: ${unknownName('class or fighter', wearer, wearers).message}`),
    ),
    ...(isGoods && !words.has(id) ? [warningAt(call, `Nobody can get the ${kind} "${id}". ${fix}`)] : []),
  ];
}

/** Options that are sound, and hardly what was meant. */
function likelySlips({ calls, fights, declared: { app } }: CheckedCalls): Finding[] {
  const foes = new Set(
    fights
      .flatMap(({ setup }) => (membersIn({ setup }).length ? setup.fighters.filter(({ side }) => side) : []))
      .map(({ id }) => id),
  );
  return calls.flatMap((call) => {
    const { kind = '', id = '', raw } = call;
    const { xp, worth, target, heal, damage, slot } = (kind && optionsOf(app, kind, id)) || {};
    if (kind === 'fighter' && foes.has(id) && xp && worth === undefined && /\bxp\b/i.test(raw))
      return warningAt(call, `xp gives the party nothing, as it belongs to the stance duel. Write worth ${xp}.`);
    if (kind === 'gear' && slot && damage && /\bdamage\s/i.test(raw))
      return warningAt(
        call,
        `damage: "${id}" would hurt its wearer every turn. For a weapon, give the damage to a <<maneuver>>, and name that in grants.`,
      );
    return kind === 'item' && target === 'fallen-ally' && /(?<!\.)max-health/.test(String(heal))
      ? warningAt(call, `heal: max-health is that of whoever uses "${id}". For the fallen, write target.max-health.`)
      : [];
  });
}

/** The party's bag is in no variable, and the story reads a `$bag` that it never sets. */
function unnamedBag(app: App, passages: Passage[]): Finding[] {
  const isSet = passages.some(({ text }) => /\$bag\s*(to\b|=(?!=))|variables\.bag\b/.test(text));
  if (isSet || attempt(() => app.host.evaluate('$bag')) !== undefined) return [];
  const spots = passages.map((passage) => ({ passage, offset: passage.text.search(/\$bag[.[]/) }));
  const spot = spots.find(({ offset }) => offset >= 0);
  return spot
    ? [warningAt(spot, 'Nothing in the story sets $bag. To keep the bag there, add bag "$bag" to <<party>>.')]
    : [];
}

/** The bag is the author's to keep other counts in too, so only a near miss is a slip. */
function slipsInBag({ declared: { app, passages } }: CheckedCalls): Finding[] {
  const bag = app.defined.party?.party.bag;
  if (!bag) return app.defined.party ? unnamedBag(app, passages) : [];
  const goods = [...idsOf(app, 'item'), ...idsOf(app, 'gear')];
  const known = new Set(goods);
  return passages.flatMap((passage) =>
    Array.from(passage.text.matchAll(/(\$[\w$.]+)\.(\w+)(?:(\()|((?:-\w+)+))?/g)).flatMap(
      ({ 1: holder, 2: key, 3: isCall, 4: rest, index: offset }) => {
        if (holder !== bag) return [];
        const spot = { passage, offset };
        if (rest && known.has(key + rest))
          return mistakeAt(spot, `A hyphen is read as a minus here. Write ${bag}["${key + rest}"].`);
        if (known.has(key.toLowerCase()) || key in {}) return [];
        if (isCall)
          return mistakeAt(
            spot,
            `${bag} is a plain object of counts, with no ${key}(). Write ${bag}.potion for a count.`,
          );
        const meant = likelyMeant(key, goods);
        return meant ? warningAt(spot, `There is no item or gear "${key}". Did you mean ${bag}.${meant}?`) : [];
      },
    ),
  );
}

export function checkAdventure(checked: CheckedCalls): Finding[] {
  const calls = checked.calls.filter(({ kind = '', id }) => id && /^(item|gear|encounter)$/.test(kind));
  const words = calls.length ? wordsInCode(checked) : new Set<string>();
  return [
    ...uniqueBy(calls, ({ kind, id }) => `${kind} ${id}`).flatMap((call) => checkOne(call, checked, words)),
    ...likelySlips(checked),
    ...slipsInBag(checked),
  ];
}
