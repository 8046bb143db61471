/** `layout` and `<<fightpart>>`: a fight whose parts stand where a passage of the author's puts them. */
import { yieldingOption } from '../../play/tables';
import { flag, PASSAGE } from '../../kernel/options';
import { seatKeys } from '../../kernel/result';
import { register } from '../../play/app';
import type { Packing } from '../../play/module';
import { Layout } from './layout';
import { checkPart, layoutOf, placePart, refuseInLayout } from './placing';

export default register({
  options: { fight: { layout: { ...PASSAGE, yields: true } } },
  macros: {
    fightpart: { table: () => ({ ids: [0, 2], options: { figures: flag() } }), run: placePart, check: checkPart },
  },
  fightParts: { Layout },
  validateFight: refuseInLayout,
  extendPage(app, shown, { people }, page) {
    const name = yieldingOption(app, shown.plan.options, 'layout');
    return name ? { ...page, layout: { ...layoutOf(app, shown, String(name)), keys: seatKeys(people) } } : page;
  },
});

export const packing: Packing = { pastedIn: ['battles', 'duels'] };
