/** What any stage has: a backdrop, and a figure for each fighter. */
import { yieldingOption } from '../../play/tables';
import './silhouettes.module';
import type { OptionSpec, OptionTable } from '../../kernel/options';
import { register, type App } from '../../play/app';
import { optionsOf, tablesOf } from '../../play/definitions';
import type { Packing } from '../../play/module';
import type { ShownPerson } from '../../view/fight-page';

const PICTURE: OptionSpec = { type: 'image', mayBeBlank: true };
const LOOKS: OptionTable = {
  sprite: { ...PICTURE, isLive: true },
  size: { type: 'number', min: 0.25, max: 4, isLive: true },
};

/** They are read from the story as it is now, so no save holds them, and a fighter can change shape in mid-fight. */
function dressed(app: App, table: OptionTable, person: ShownPerson): ShownPerson {
  const options = optionsOf(app, 'fighter', person.id) ?? {};
  // A stat of the story's own, or an option of its ruleset, comes first in the table, and so wins.
  const [sprite, figure, size] = ['sprite', 'figure', 'size'].map((keyword) =>
    options[keyword] && table[keyword]?.isLive ? String(options[keyword]) : undefined,
  );
  return { ...person, spriteUrl: sprite && app.host.imageUrl(sprite), figure, size: Number(size ?? 1) };
}

export default register({
  options: { fighter: LOOKS, fight: { backdrop: { ...PICTURE, yields: true } } },
  extendPage(app, { plan }, { encounter }, page) {
    const ofFight = yieldingOption(app, plan.options, 'backdrop');
    const backdrop = (encounter && app.kinds.encounter && optionsOf(app, 'encounter', encounter)?.backdrop) || ofFight;
    const table = tablesOf(app).fighter.options;
    return {
      ...page,
      people: page.people.map((person) => dressed(app, table, person)),
      backdropUrl: backdrop ? app.host.imageUrl(String(backdrop)) : undefined,
    };
  },
});

export const packing: Packing = { pastedIn: ['battles', 'duels'] };
