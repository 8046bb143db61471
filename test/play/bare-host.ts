import '../../src/modules';
import { createApp } from '../../src/play/app';
import type { Host } from '../../src/play/host';
import type { Outlet } from '../../src/play/outlet';
import type { FightPage } from '../../src/view/fight-page';

/** The application in a story that is only an object of variables. It starts up until `visit` is called. */
export function bareApp() {
  const variables: Record<string, unknown> = {};
  const events: [string, object][] = [];
  let present: { name: string } | null = null;
  const visit = (name: string) => void (present = { name });
  const host: Host = {
    variables: () => variables,
    evaluate: (code) => variables[code.slice(1)],
    setVariable: (name, value) => ((variables[name.slice(1)] = value), true),
    setVariables: (values) => void Object.assign(variables, values),
    noteChange() {},
    once: (act) => act(),
    preferences: { read: () => null, write() {} },
    announce: (event, detail) => void events.push([event, detail]),
    currentVisit: () => present,
    passageName: () => present?.name ?? '',
    afterPassage: (task) => task(),
    arrivalVariables: () => variables,
    isRevisit: () => false,
    isPersonPressing: () => false,
    previousPassage: () => undefined,
    goTo: visit,
    asLink: (work) => work(),
    startUp: { draws: () => 0, hasRolled: () => false, code: () => '' },
    forgetFuture() {},
    passages: () => [],
    processText: (_passage, text) => text,
    renderLine: (_markup, { name }) => name,
    plainText: ({ html }) => html,
    renderMarkup: () => undefined,
    imageUrl: (reference) => reference,
    language: () => '',
    setLanguage: () => undefined,
    hasTrack: () => false,
    setMusic() {},
    playSound() {},
    redrawSidebarAndCards: () => undefined,
    freshSeed: () => 'seed',
    countOnPage: () => 0,
    isTestMode: () => false,
    report() {},
  };
  const pages: FightPage[] = [];
  const outlet = {
    live: () => true,
    fail(error) {
      throw error;
    },
    openFight: () => ({ isOpen: () => true, draw: (page) => void pages.push(page), proseOf: () => [] }),
  } satisfies Partial<Outlet> as unknown as Outlet;
  return { app: createApp(host), variables, events, visit, outlet, page: () => pages.at(-1)! };
}
