import { choice, PASSAGE, text, type OptionTable } from '../../../kernel/options';
import { LOOKS } from '../../../kernel/screen';
import { register } from '../../../play/app';
import type { Packing } from '../../../play/module';
import '../../prose/module';
import { PRICE } from '../options';
import { SHOP_TABLE, shopOf } from '../trade';
import { showBestiary } from './bestiary';
import { showPartySheet } from './party-sheet';
import { showRest } from './rest-button';
import { showShop } from './shop';
import { SCREEN_WORDS } from './words';

const look = choice(LOOKS, 'panel');
const TITLED: OptionTable = { name: text(), link: text(), look };

export default register({
  macros: {
    shop: {
      table: () => ({ ...SHOP_TABLE, options: { ...SHOP_TABLE.options, ...TITLED } }),
      run: showShop,
      check: (app, call) => void shopOf(app, call),
    },
    rest: { table: () => ({ ids: [0, 0], options: { price: PRICE, next: PASSAGE, look } }), run: showRest },
    partysheet: { table: () => ({ ids: [0, 0], options: TITLED }), run: showPartySheet },
    bestiary: { table: () => ({ ids: [0, 0], options: TITLED }), run: showBestiary },
  },
  words: SCREEN_WORDS,
});

export const packing: Packing = { pastedIn: ['battles'] };
