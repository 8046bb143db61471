/** A story that is open in a frame: what a reader can press there, and what they have. This runs in the browser. */

/** One thing that a reader does. Any chance in it comes to `luck`. */
export interface Press {
  controls: Control[];
  luck: number;
  typed?: string;
  /** Half-filled forms that came back with it from an undone future. */
  drafts?: object;
}

/** A name, and its place among the controls of that name. The sidebar's are last. */
export type Control = [string, number];

export const IN_PASSAGE = '.passage:not(.passage-out)';
const OURS = '.haymaker, .haymaker-sheet';
const ELSEWHERE = '#story-caption button, #ui-dialog-body button';
const AIMS = '.hm-aim, [data-aim], .hm-toggles button';
const FIELDS = 'textarea, input[type="text"]';
const TOOLS = 'give-up stop call-draw'.split(' ').map((id) => `[data-action="${id}"]`);
/** The controls that change the story. The others only open and close parts of the page. */
const ACTING = `.haymaker-choices button, .haymaker-actions button, [data-action="keep"], ${TOOLS}`;
const NOT_ACTING = '[data-action^="copy"], [data-action^="download"], [data-action^="topic"], [aria-disabled="true"]';

/** What an adventure's screens say, but for the news of the last press. */
const SHOWN = '.hm-screen > :not(.hm-foot), .hm-money, .haymaker-loot';

/** The reader's preferences, the lines read under them, and what the pack keeps to offer back or to draw a page again. */
const APART = 'version muted lately music showDice undone replay notes fight past waiting answers'.split(' ');

const textOf = (element) => (element?.textContent ?? '').replace(/\s+/g, ' ').trim();
const nameOf = (element) =>
  element.matches('input, textarea') ? `${element.name} ${element.matches(FIELDS) || element.value}` : textOf(element);

/** In order of name, and with nothing that is empty. */
function plain(value) {
  if (Array.isArray(value) || value?.[Symbol.toStringTag] === 'Map') return [...value].map(plain);
  if (typeof value !== 'object' || !value) return value;
  const entries = Object.keys(value)
    .sort()
    .map((name) => [name, plain(value[name])])
    .filter(([, inner]) => inner !== undefined);
  return entries.length ? Object.fromEntries(entries) : undefined;
}

/** An older fight that has finished is kept as its result alone. */
function fightIn({ fight, past }) {
  const words = fight && [...fight.log.flatMap(({ told }) => told ?? []), fight.typed ?? []].flat().join('|');
  const { outcome, reason } = fight?.result ?? past ?? {};
  if (fight && !outcome) return { key: fight.key, match: fight.match, words };
  const { key } = fight ?? past ?? {};
  return { key, outcome, reason, words: words || undefined };
}

export const pause = () =>
  new Promise((resolve) => {
    const { port1, port2 } = new MessageChannel();
    port1.onmessage = resolve;
    port2.postMessage(0);
  });

/** Stands in for chance, and collects errors. Nothing is laid out, which would take most of the time. */
const PRELUDE = `<style>body { display: none !important }</style><script>
Math.random = () => frameElement.luck;
console.error = alert = (message) => frameElement.errors.push(String(message));
console.warn = (message) => /could not/.test(message) && alert(message);
addEventListener('error', ({ message }) => frameElement.errors.push(message));
</script>`;

export async function openTab(html: string, luck: number) {
  const frame = Object.assign(document.createElement('iframe'), { luck, errors: [] as string[] });
  frame.srcdoc = html.replace('<head>', `<head>${PRELUDE}`);
  document.body.append(frame);
  while (!frame.contentDocument?.querySelector('html:not([data-init]) .passage') && !frame.errors.length)
    await new Promise((resolve) => setTimeout(resolve, 2));
  if (frame.errors.length) throw new Error(frame.errors[0]);
  await new Promise((resolve) => setTimeout(resolve));

  const window = frame.contentWindow;
  const { State, Engine, Config } = window.SugarCube;
  const all = (selector: string) => [...window.document.querySelectorAll(selector)];
  const inPassage = (selector: string) => all(`${IN_PASSAGE} :is(${selector})`);
  const pressable = () => [...inPassage('a, button, input, textarea'), ...all(`#menu-story a, ${ELSEWHERE}`)];
  const action = (id: string) => inPassage(`[data-action="${id}"]`)[0];
  const controlOf = (element): Control => {
    const name = nameOf(element);
    return [
      name,
      pressable()
        .filter((each) => nameOf(each) === name)
        .indexOf(element),
    ];
  };
  const find = ([name, place]: Control) =>
    pressable()
      .filter((each) => nameOf(each) === name)
      .at(place);
  const links = () => inPassage('a.link-internal, a[data-passage]').filter((each) => !each.closest(OURS));

  const tab = {
    window,
    State,
    Engine,
    Config,
    action,
    inPassage,
    controlOf,
    find,
    setLuck: (value: number) => void (frame.luck = value),
    close: () => frame.remove(),
    saved: () => State.variables.haymaker ?? {},
    text: () => textOf(all(IN_PASSAGE)[0]),
    problems: () => [...frame.errors, ...all('.error').map(textOf)],
    showsGame: () => inPassage(OURS).length > 0,
    links,
    sidebar: () => all('#menu-story a'),
    /** The buttons of an adventure's screens. */
    acts: (within: string) => all(`${within} .hm-screen button`).filter((each) => !each.matches(NOT_ACTING)),
    aims: () => inPassage(AIMS).filter((each) => !each.matches(NOT_ACTING)),
    moves: () => inPassage(ACTING).filter((each) => !each.matches(NOT_ACTING)),
    fields: () => inPassage(`:is(${OURS}) :is(${FIELDS}, [type="radio"]:not(:checked))`),
    /** Waits for the computer to think, and takes the device if it is being passed. */
    async settle() {
      while (textOf(inPassage('.haymaker')[0]).includes('Thinking…')) await pause();
      const take = action('take');
      take?.click();
      return Boolean(take);
    },
    async press({ controls, luck, typed, drafts }: Press) {
      tab.setLuck(luck);
      if (drafts) State.variables.haymaker = { ...tab.saved(), ...drafts };
      for (const control of controls) {
        const element = find(control);
        if (!element) throw new Error(`There is no "${control[0]}" to press in "${tab.text().slice(0, 300)}".`);
        if (!element.matches(FIELDS)) element.click();
        else Object.assign(element, { value: typed }).dispatchEvent(new window.Event('input', { bubbles: true }));
      }
      if (window.SugarCube.Dialog.isOpen()) window.SugarCube.Dialog.close();
      const { fight } = tab.saved();
      const isPassed = await tab.settle();
      tab.keepsDevice = !isPassed && !typed && fight?.match.humans > 1 && inPassage('.haymaker-choices *').length > 0;
    },
    /** A player answers two prompts in a row. A reload would pass the device to the other first. */
    keepsDevice: false,
    /** What the reader has. */
    view() {
      const { haymaker = {}, ...variables } = State.variables;
      const { waiting = {}, answers, tournament } = haymaker;
      const rest = Object.fromEntries(Object.entries(haymaker).filter(([field]) => !APART.includes(field)));
      const bout = tournament?.bout && fightIn({ fight: tournament.bout });
      return plain({
        passage: State.passage,
        variables,
        saved: { ...rest, waiting: Object.keys(waiting).sort(), tournament: { ...tournament, bout, seal: undefined } },
        fight: fightIn(haymaker),
        answers,
        choices: inPassage('.haymaker-choices button').map(textOf),
        links: links().map(textOf),
        screens: all(`:is(${IN_PASSAGE}, #story-caption) :is(${SHOWN})`).map(textOf),
      });
    },
  };
  return tab;
}

export type Tab = Awaited<ReturnType<typeof openTab>>;
