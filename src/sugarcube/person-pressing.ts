/** Returns a function that says whether a person, and not a script, is pressing one of the pack's buttons now. */
export function watchForPerson(): () => boolean {
  let latest: Event | undefined;
  const isOurs = ({ target }: Event): boolean =>
    target instanceof Element && !!target.closest('.haymaker,.haymaker-sheet');
  addEventListener('click', (event) => event.isTrusted && isOurs(event) && (latest = event), true);
  // Enter presses the main button from anywhere on the page.
  addEventListener('keydown', (event) => event.isTrusted && event.key === 'Enter' && (latest = event), true);
  return () => !!latest && latest.eventPhase !== Event.NONE;
}
