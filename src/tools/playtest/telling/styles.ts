import { STYLES } from '../../report/styles';

/** Colour is never the only sign: each mark on the map has its word too. */
export const PLAYTEST_STYLES = `${STYLES}
:root { --bad: #b3261e; --good: #1a7040; --warn: #9a4a00; --link: #1d5ca3; }
@media (prefers-color-scheme: dark) { :root { --bad: #ff9088; --good: #6fd39a; --warn: #f2ab68; --link: #8cbcf2; } }
main { container-type: inline-size; }
header { padding: 0 0.25rem; } header h1 { margin: 0; } header p, small { color: var(--soft); }
header .figures { margin: 0; } header .figures dd { font-size: clamp(1.3rem, 5cqw, 2.4rem); }
 .figures small { font-size: 0.875rem; font-weight: 400; }
tbody th, summary { overflow-wrap: anywhere; } thead th { max-width: 14rem; overflow-wrap: break-word; }
a, button { color: var(--link); }
button { padding: 0; border: 0; background: none; font: inherit; text-align: inherit; text-decoration: underline; cursor: pointer; }
code { padding: 0.05rem 0.3rem; border-radius: 0.25rem; background: var(--page); color: var(--ink); font: 0.9em ui-monospace, monospace; }
.name { font-weight: 600; } .flag { white-space: nowrap; }
section > :last-child { margin-bottom: 0; }
.items { margin: 0 0 0.75rem; padding-left: 1.1rem; } .items li + li { margin-top: 0.4rem; }
.under { color: var(--soft); font-size: 0.875rem; }
.under > a:only-child, .under > button:only-child { display: inline-block; padding: 0.15rem 0; }
.fixes { margin: 0; padding-left: 1.9rem; }
.fixes li { padding: 0.6rem 0; border-top: 1px solid var(--line); }
.fixes li::marker { color: var(--bad); font-weight: 700; }
.fixes .lead { font-weight: 600; font-size: 1.05rem; } .fixes .lead .name { font-style: italic; }
.fixes .under { max-width: 48rem; margin-top: 0.25rem; font-size: 0.95rem; }
.fixes .under > code:only-child { display: inline-block; padding: 0.3rem 0.5rem; }
.scroll + p { margin-top: 0.75rem; }
section > .scroll caption { position: absolute; clip-path: inset(50%); }
td { white-space: nowrap; } td:has(.share) { width: 30%; } .share b { min-width: 8.2em; }
@container (max-width: 42rem) {
  thead { position: absolute; clip-path: inset(50%); width: 1px; height: 1px; overflow: hidden; }
  table, tbody, caption { display: block; }
  tbody tr { display: flex; flex-wrap: wrap; gap: 0.15rem 0.9rem; padding: 0.5rem 0; border-top: 1px solid var(--line); }
  tbody th, tbody td { padding: 0; border: 0; text-align: left; white-space: normal; overflow-wrap: anywhere; }
  tbody th, td:has(.share) { width: 100%; }
  [data-label] { display: flex; gap: 0.35rem; } [data-label]::before { content: attr(data-label); color: var(--soft); }
  .share { flex: 1; } .share b { text-align: right; }
}
.is-error, .is-trap, .is-hard { --mark: var(--bad); } .is-fight, .is-loop { --mark: var(--warn); } .is-ending { --mark: var(--good); }
b.tag { padding: 0 0.45rem 0.05rem; border-radius: 1rem; background: var(--mark); color: var(--card); font-size: 0.75rem; }
.legend .line { width: 1.5rem; height: 0; border-top: 3px solid var(--win); border-radius: 0; vertical-align: middle; }
.legend .back { border-top: 2px dashed var(--draw); } .legend .shut { border-top: 2px dotted var(--bad); }
.legend .indirect { border-top-style: dotted; }
.map { margin: 0.75rem 0 0.5rem; } .map[tabindex] { max-height: 85vh; overflow-y: auto; border-block: 1px solid var(--line); }
.map svg { display: block; max-width: 100%; margin: auto; } .map.narrow { display: none; }
@container (max-width: 46rem) { .map.narrow { display: block; } .map.wide { display: none; } }
.map text { text-anchor: middle; fill: var(--ink); font-size: 12px; }
.map .name { font-weight: 500; } .map .figure { fill: var(--soft); font-size: 11px; }
.box { fill: var(--card); stroke: var(--mark, var(--draw)); } .place[class*='is-'] .box { stroke-width: 2; }
.reach { fill: var(--win); opacity: 0.13; }
.missed .box { stroke-dasharray: 4 3; } .missed .name { fill: var(--soft); font-style: italic; }
.tag rect { fill: var(--mark); } .map .tag text { fill: var(--card); font-size: 9.5px; font-weight: 700; }
.way { color: var(--win); } .way path { fill: none; stroke: currentColor; } .way .head { fill: currentColor; stroke: none; }
.way.other { color: color-mix(in srgb, var(--win) 55%, var(--card)); } .way.indirect { stroke-dasharray: 3 3; }
.way.back { color: var(--draw); stroke-dasharray: 7 4; }
.way.shut { color: var(--bad); stroke-dasharray: 2 3; } .way:hover { color: var(--ink); }
@media print { .map[tabindex] { max-height: none; } }
.plot { position: relative; height: 8rem; margin: 1rem 0.6rem 2rem 2.8rem; font-size: 0.75rem; color: var(--soft); }
.plot svg { position: absolute; width: 100%; height: 100%; overflow: visible; }
.plot polygon { fill: var(--win); opacity: 0.22; }
.plot polyline { fill: none; stroke: var(--win); stroke-width: 2.5; stroke-linejoin: round; vector-effect: non-scaling-stroke; }
.dot { position: absolute; width: 0.45rem; height: 0.45rem; border-radius: 50%; background: var(--win); translate: -50% 50%; }
.dense .dot:not(:hover) { background: none; }
.landmark { position: absolute; top: 0; bottom: 0; }
.landmark.fight { border-left: 1px dashed var(--lose); color: var(--warn); font-weight: 600; }
.crowded .tick { margin-top: 0.85rem; } .crowded + .crowded .tick { display: none; }
.legend .band { background: var(--win); opacity: 0.3; }
.legend .median { height: 3px; vertical-align: middle; } .legend .upright { width: 2px; }
.landmarks { columns: 11rem; margin: 0 0 0.5rem; padding: 0; list-style-position: inside; font-size: 0.875rem; }
.landmarks li { padding: 0.15rem 0; } .landmarks .name { font-weight: 400; }
.told { border-top: 1px solid var(--line); } .told summary { padding: 0.5rem 0; } .told > div { scroll-margin-top: 5rem; }
.run { max-width: 44rem; padding-bottom: 1rem; } .run p { margin: 0 0 0.5rem; }
.run .visit { margin-top: 1rem; border-bottom: 1px solid var(--line); }
.run .press { position: relative; width: fit-content; padding: 0.1rem 0.6rem; border: 1px solid var(--win); border-radius: 0.4rem; }
.run .press::before { content: '▸ ' / ''; color: var(--win); }
.run .aside { color: var(--soft); font-style: italic; }
.run .alarm { border-color: var(--bad); color: var(--bad); }
.run .end { margin-top: 1rem; padding-top: 0.5rem; border-top: 2px solid var(--soft); }
`;
