/** The storybook's looks. `--accent` is the game's colour, so it is never behind or in any text. */
export const STYLE = `
:root { color-scheme: light dark; --paper: #fdf9f0; --ink: #2a2420; --soft: #5f554b; --wash: #f3ecdc; --rule: #d9ceb8; }
@media screen and (prefers-color-scheme: dark) {
  :root { --paper: #1c1a1f; --ink: #ece5d8; --soft: #b9b0a3; --wash: #29262e; --rule: #46414d; }
}
* { box-sizing: border-box; }
html { background: var(--paper); color: var(--ink); -webkit-text-size-adjust: 100%;
  font: 1.0625rem/1.55 "Iowan Old Style", Charter, "Bitstream Charter", Georgia, "Noto Serif", serif; }
body { max-width: 38rem; margin: 0 auto; padding: 0 1.15rem 3rem; overflow-wrap: anywhere; }
p, ul { margin: 0 0 .8em; orphans: 2; widows: 2; }
ul { padding-left: 1.2em; }
a { color: inherit; text-decoration-color: var(--rule); text-underline-offset: .2em; }
.unseen { position: absolute; width: 0; height: 0; }
.label, .aside, .speaker, .small, footer { font-family: system-ui, "Segoe UI", Roboto, sans-serif; }
.label { display: block; margin: 0 0 .5em; color: var(--soft); font-size: .75rem; font-weight: 600;
  letter-spacing: .14em; text-transform: uppercase; }
.small { color: var(--soft); font-size: .8rem; }

header { padding: 3rem 0 1.6rem; border-bottom: 4px double var(--accent); text-align: center; }
h1 { margin: 0 0 .6em; font-size: 1.85rem; line-height: 1.15; text-wrap: balance; }
header p:last-child { margin: 0; color: var(--soft); font-style: italic; text-wrap: balance; }
h2, h3 { margin: 2.6rem 0 1rem; font-size: 1.45rem; line-height: 1.25; text-align: center;
  text-wrap: balance; break-after: avoid; break-inside: avoid; }
h3 { font-size: 1.25rem; }
h2::after, h3::after { content: ""; display: block; width: 2.5rem; margin: .7rem auto 0;
  border-top: 2px solid var(--accent); }
.date, .summary, .end { text-align: center; }
.date, .summary { break-after: avoid; }
.summary, .end { color: var(--soft); font-style: italic; }
.summary { margin: 0 1rem 1.3rem; white-space: pre-line; }
.end { margin: 2.5rem 0; font-size: 1.2rem; break-before: avoid; }

.cast { display: flex; flex-wrap: wrap; justify-content: center; gap: 1.2rem 1rem; padding: 0; list-style: none; }
.cast li { flex: 0 1 9.2rem; text-align: center; line-height: 1.3; break-inside: avoid; }
.cast img { display: block; width: 6.5rem; height: 6.5rem; margin: 0 auto .45rem; border-radius: 50%; }
.cast span { display: block; }
.about { margin-top: .25rem; font-size: .85rem; font-style: italic; }
figure { margin: 0; text-align: center; break-inside: avoid; }
figure img { display: block; max-width: 100%; margin: 0 auto .6rem; border-radius: .5rem; }
nav ol { margin: 0; padding: 0; list-style: none; }
nav a { display: block; padding: .55rem 0; }
nav .within { padding-left: 1.2rem; }

.speech { position: relative; min-height: 2.7rem; margin: 1.1rem 0; padding-left: 3.3rem; }
.face { position: absolute; top: .1rem; left: 0; width: 2.6rem; height: 2.6rem; border-radius: 50%;
  background: var(--wash) center / cover; }
.speaker { margin: 0; font-size: .85rem; break-after: avoid; }
.speaker i { color: var(--soft); }
blockquote { margin: 0; padding-left: .8rem; border-left: 3px solid var(--rule); }
code { font-size: .85em; }
.spoiler { position: relative; border-radius: .2em; background: var(--soft); cursor: pointer; }
.spoiler input { position: absolute; inset: 0; width: 100%; height: 100%; margin: 0; opacity: 0; }
.spoiler input:not(:checked) + span { visibility: hidden; }
.spoiler input:checked + span { background: var(--wash); }
.spoiler:focus-within { outline: 2px solid var(--accent); }
.aside { margin: .9rem 0; padding: .55rem .75rem; border-left: 3px solid var(--accent);
  border-radius: 0 .4rem .4rem 0; background: var(--wash); color: var(--soft); font-size: .8rem;
  line-height: 1.4; break-inside: avoid; }
.aside + .aside { margin-top: -1.2rem; padding-top: .3rem; border-top-right-radius: 0; }
.aside p, .aside ul { margin: 0; }
.aside b { color: var(--ink); font-weight: 600; }
.pieces { display: flex; flex-wrap: wrap; gap: .3rem; margin: .4rem 0 .25rem; }
.die, .card { border: 1px solid #8b8174; border-radius: .25rem; background: #fff; color: #2a2420; }
.die { width: 1.45rem; height: 1.45rem; fill: currentColor; }
.die.marked { background: #2b6446; color: #fff; }
.card { width: 1.7rem; height: 2.35rem; padding-top: .22rem; font-size: .85rem; font-weight: 700;
  line-height: 1.05; text-align: center; }
.card.red { color: #b3202c; }
.card.marked { outline: 2px solid var(--ink); }
footer { padding-top: 1rem; border-top: 1px solid var(--rule); color: var(--soft); font-size: .72rem;
  text-align: center; break-inside: avoid; break-before: avoid; }

@page { margin: 18mm 20mm; @bottom-center { content: counter(page); font: 9pt Georgia, serif; } }
@media print {
  :root { color-scheme: light; --paper: #fff; font-size: 11pt; }
  body { max-width: none; padding: 0; -webkit-print-color-adjust: exact; print-color-adjust: exact; }
  nav { display: none; }
  figure img { max-height: 100mm; }
  .speech { break-inside: avoid; }
}
`;
