import type { Seat } from '../../../kernel/fighter';

/** "-swap@3" brings in seat 3. */
export const SWAP = '-swap@';

export const isSwap = (option: string): boolean => option.startsWith(SWAP);

export const seatIn = (swap: string): Seat => Number(swap.slice(SWAP.length));
