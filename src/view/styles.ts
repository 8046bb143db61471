import base from './styles/base.css';
import cardSizes from './styles/card-sizes.css';
import cards from './styles/cards.css';
import controls from './styles/controls.css';
import dice from './styles/dice.css';
import layout from './styles/layout.css';
import log from './styles/log.css';
import prose from './styles/prose.css';
import sheets from './styles/sheets.css';
import stage from './styles/stage.css';

export const styles: string = base + layout + cards + cardSizes + stage + dice + log + controls + sheets + prose;
