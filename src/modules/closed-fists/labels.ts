import { signed } from '../../kernel/notation';

/** "4", or "2 +3 = 5". */
export function sumLabel(face: number, bonus: number): string {
  return bonus ? `${face} ${signed(bonus)} = ${face + bonus}`.replace('-', '−') : `${face}`;
}
