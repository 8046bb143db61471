/** The room of the choices, which are out of sight during a showing. */

/** Enough for the line that says how to skip. */
const LEAST_PX = 24;

/** The log fades at its top edge. */
const FADE_PX = 10;

const roomIn = (root: HTMLElement): HTMLElement | null => root.querySelector('.hm-decision');

/** It keeps its height, so that nothing jumps, or hints at what is to come. */
export function holdChoices(root: HTMLElement, less: number = 0): void {
  const room = roomIn(root);
  if (room) room.style.height = `${Math.max(LEAST_PX, room.offsetHeight - less)}px`;
}

export function releaseChoices(root: HTMLElement): void {
  roomIn(root)?.style.removeProperty('height');
}

/** Where the choices are under the log, an entry that is too long for it takes room from them. */
export function lendRoomTo(entry: HTMLElement, root: HTMLElement): void {
  const lacking = entry.offsetHeight + FADE_PX - (entry.closest('.hm-log')?.clientHeight ?? 0);
  if (lacking > 0 && root.matches('[data-look=panel][data-shape=tall]:not([data-layout])')) holdChoices(root, lacking);
}
