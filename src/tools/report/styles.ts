/** Blue against orange can be told apart under every common kind of colour blindness. */
export const STYLES = `
:root { color-scheme: light dark; --page: #f5f3ee; --card: #fff; --ink: #1f2328; --soft: #59606a; --line: #dcd9d1;
  --win: #2a6fbb; --lose: #d9731a; --draw: #868c95; }
@media (prefers-color-scheme: dark) {
  :root { --page: #14161a; --card: #1e2127; --ink: #eceef1; --soft: #aab1bb; --line: #383d46; --win: #5c9fe6; --lose: #e8913f; }
}
* { box-sizing: border-box; }
body { margin: 0; background: var(--page); color: var(--ink); font: 1rem/1.5 system-ui, sans-serif; }
main { max-width: 68rem; margin: auto; padding: 1.5rem 0.75rem 3rem; display: grid; gap: 1rem; grid-template-columns: minmax(0, 1fr); }
h1 { margin: 0 0.25rem; font-size: clamp(1.6rem, 5vw, 2.4rem); line-height: 1.2; }
h2 { margin: 0 0 0.5rem; font-size: 1.2rem; }
h1, p, li, caption { overflow-wrap: anywhere; }
p { margin: 0 0 0.75rem; }
section { background: var(--card); border: 1px solid var(--line); border-radius: 0.75rem; padding: clamp(0.75rem, 3vw, 1.5rem); }
i { display: block; print-color-adjust: exact; forced-color-adjust: none; }
.win { background: var(--win); } .lose { background: var(--lose); } .draw { background: var(--draw); }
.note, .axis, summary { color: var(--soft); font-size: 0.875rem; }
.note { margin: 0.75rem 0 0; } ul.note { padding-left: 1.1rem; }
.axis { text-align: center; margin: 0; }
summary { cursor: pointer; padding: 0.25rem 0; }
.alarm { border-left: 0.25rem solid var(--lose); padding: 0.25rem 0.75rem; font-weight: 600; }
.unseen { position: absolute; width: 1px; height: 1px; overflow: hidden; clip-path: inset(50%); }
.pair { display: grid; gap: 1rem 2.5rem; grid-template-columns: repeat(auto-fit, minmax(min(100%, 24rem), 1fr)); }
main > .pair { gap: 1rem; }
.figures { display: grid; grid-template-columns: repeat(auto-fit, minmax(7.5rem, 1fr)); gap: 0.5rem 1rem; margin: 0 0 1rem; }
.figures dt { color: var(--soft); }
.figures dd { margin: 0; font-size: clamp(1.6rem, 5vw, 2.4rem); font-weight: 700; line-height: 1.15; }
.figures i, .legend i { display: inline-block; width: 0.75rem; height: 0.75rem; border-radius: 0.2rem; margin-right: 0.4rem; }
.split { display: flex; height: 1.25rem; border-radius: 0.4rem; overflow: hidden; margin-bottom: 1rem; }
.legend { display: flex; flex-wrap: wrap; gap: 0 1rem; margin: 0; padding: 0; list-style: none; font-size: 0.875rem; }
.histogram { position: relative; display: flex; gap: 1px; height: 12rem; margin: 1.25rem 0.5rem 1.6rem 2.6rem; font-size: 0.75rem; color: var(--soft); }
.grid { position: absolute; left: 0; right: 0; border-top: 1px solid var(--line); }
.grid span { position: absolute; right: calc(100% + 0.4rem); top: -0.8em; }
.bar { position: relative; flex: 1; max-width: 6rem; margin: 0 auto; display: flex; flex-direction: column-reverse; }
.bar:hover i { filter: brightness(1.2); }
.tick { position: absolute; top: calc(100% + 0.2rem); left: 50%; translate: -50%; }
.scroll { position: relative; overflow-x: auto; }
table { width: 100%; border-collapse: collapse; font-size: 0.875rem; font-variant-numeric: tabular-nums; }
caption { text-align: left; font-weight: 600; font-size: 1rem; padding-bottom: 0.25rem; }
th, td { padding: 0.3rem 0.35rem; text-align: right; border-bottom: 1px solid var(--line); }
th { font-weight: 400; } thead th { color: var(--soft); }
th:first-child { text-align: left; padding-left: 0; }
.stats th:first-child { white-space: nowrap; } .stats td:nth-child(2) { width: 60%; } .shares td { width: 38%; }
.swing, .share { display: flex; align-items: center; gap: 0.4rem; }
.swing > span, .share > span { position: relative; flex: 1; height: 0.9rem; min-width: 2rem; }
.swing b, .share b { min-width: 3.1em; font-weight: 600; }
.swing i, .share i { position: absolute; top: 0; bottom: 0; }
.swing > span { background: linear-gradient(var(--soft) 0 0) center / 1px 100% no-repeat; }
.swing .win { left: 50%; } .swing .lose { right: 50%; }
.share > span { background: var(--page); }
h3 { margin: 0.9rem 0 0.2rem; font-size: 1rem; overflow-wrap: anywhere; }
.chance { display: grid; grid-template-columns: 4.5rem 1fr 4.5rem; align-items: center; gap: 0.4rem; font-size: 0.875rem; }
.chance b { text-align: right; font-variant-numeric: tabular-nums; }
.track, .track i { height: 0.8rem; } .track { background: var(--line); }
.heats td { padding: 2px; } .heats td, .heats tbody th { border: 0; } .heats thead th + th { text-align: center; }
.heat { display: block; padding: 0.45rem 0.25rem; border-radius: 0.35rem; text-align: center; white-space: nowrap; font-size: 0.8rem;
  background: color-mix(in srgb, var(--win) var(--heat), var(--card)); print-color-adjust: exact; }
.heat.theirs { background: color-mix(in srgb, var(--lose) var(--heat), var(--card)); }
.heat b { display: block; font-size: 1.15rem; line-height: 1.2; }
`;
