import type { App } from './app';
import type { Outlet } from './outlet';

/** Makes a button's action out of a step that changes what the outlet shows. */
export const pressIn = (app: App, outlet: Outlet, step: () => void) => (): void => {
  if (!outlet.live()) return;
  try {
    app.host.forgetFuture();
    outlet.keepingFocus(step);
  } catch (error) {
    outlet.fail(error);
  }
};
