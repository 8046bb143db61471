import { likenessOf } from '../src/modules/acts/fighter-card';
import { readCall } from '../src/sugarcube/arguments';
import type { SugarCubeApp } from '../src/sugarcube/host';
import type { MacroContext } from '../src/sugarcube/types';
import { h } from '../src/view/dom';
import { mountFighterCard } from '../src/view/fighter-card';

export function fightercard(app: SugarCubeApp, context: MacroContext): void {
  const { ids, options } = readCall(app, 'fightercard', context.args.raw);
  const root = h('div');
  const drawCard = mountFighterCard(root, app.say);
  const draw = (): void => {
    const { person, card } = likenessOf(app, ids[0], options);
    drawCard(
      { id: person.id, name: person.name, portraitUrl: person.portrait && app.host.imageUrl(person.portrait) },
      card,
    );
  };
  draw();
  context.output.appendChild(root);
  app.host.keepDrawn(root, draw);
}
