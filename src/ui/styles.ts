import base from './styles/base.css';
import board from './styles/board.css';
import controls from './styles/controls.css';
import stage from './styles/stage.css';

export const styles: string = base + board + stage + controls;
