import alphabets from "@fontsource-variable/nunito/unicode.json";

/** A route handler cannot reach the app's style sheet. A test holds these to the colours in theme.css. */
export const JOIN_COLOURS = {
  paper: "#fbf4e6",
  card: "#fffdf8",
  "line-strong": "#8f7f62",
  ink: "#2a2033",
  "ink-soft": "#62566b",
  accent: "#5b2bc9",
  "accent-deep": "#3f1a96",
  gold: "#ffc53d",
  "gold-wash": "#fff1c7",
  bad: "#b3231b",
  "bad-wash": "#fde4e0",
  "slip-simple": "#fff",
  "slip-hard": "#cfeec6",
  "slip-phrase": "#ffd0c8",
};

const COLOURS = Object.entries(JOIN_COLOURS).map(
  ([name, colour]) => `:root { --${name}: ${colour} } .fill-${name} { fill: ${colour} }`,
);

/** Set-up copies these files to public/fonts. */
const FONTS = Object.entries(alphabets).map(
  ([alphabet, range]) => `@font-face {
  font-family: Nunito; font-weight: 200 1000; font-display: swap; unicode-range: ${range};
  src: url(/fonts/nunito-${alphabet}-wght-normal.woff2) format("woff2") }`,
);

/** No build step lowers this, so it keeps to what the browsers in `.browserslistrc` know. */
export const JOIN_STYLE = `${FONTS.join("\n")}
${COLOURS.join("\n")}
.stroke-ink { stroke: var(--ink) }
* { box-sizing: border-box; margin: 0 }
body { background: var(--paper); color: var(--ink); -webkit-text-size-adjust: 100%;
  font: 500 1rem/1.5 Nunito, ui-rounded, system-ui, sans-serif }
:focus-visible { outline: 3px solid var(--accent); outline-offset: 2px }
main, form { display: flex; flex-direction: column; gap: 0.75rem }
main { gap: 1rem; max-width: 48rem; margin: 0 auto; padding: 1rem }
h1 { display: flex; align-items: center; gap: 0.75rem; font-size: 1.875rem; font-weight: 900; line-height: 1.25 }
h1 svg { flex: none; width: 3.5rem; height: 3.5rem }
label, .lead { font-size: 1.125rem }
label, a { font-weight: 700 }
a { align-self: center; padding: 0.5rem 0; color: var(--accent); text-underline-offset: 2px }
summary { padding: 0.75rem 0; border-radius: 0.75rem; font-weight: 800; color: var(--accent) }
button, summary { cursor: pointer }
button, input { min-width: 0; font: inherit; color: inherit }
input { width: 100%; min-height: 2.75rem; padding: 0.5rem 0.75rem; border: 1px solid var(--line-strong);
  border-radius: 0.75rem; background: #fff; font-size: 1.5rem; line-height: 1.3 }
.narrow { width: 100%; max-width: 24rem; margin: 0 auto }
.narrow a { margin-top: 1rem }
.code, .card-code { font-weight: 900; text-align: center; text-transform: uppercase }
.code { font-size: 1.875rem; letter-spacing: 0.1em }
.card-code { font-size: 1.25rem }
.big { min-height: 4rem; padding: 0 1rem; border: 0; border-radius: 1rem; background: var(--accent); color: #fff;
  box-shadow: 0 4px 0 var(--accent-deep); font-size: 1.5rem; font-weight: 900; line-height: 1.3; overflow-wrap: anywhere }
.note, .problem { padding: 0.75rem 1rem; border-radius: 0.75rem; font-weight: 600; overflow-wrap: anywhere }
.note { background: var(--gold-wash) }
.problem { background: var(--bad-wash); color: var(--bad) }
.emoji { flex: none; width: 1.2em; height: 1.2em; overflow: hidden; vertical-align: -0.25em }
.tiles { display: flex; flex-wrap: wrap; gap: 0.5rem; line-height: 1.25 }
@media (min-width: 40rem) { .tiles { display: grid; grid-template-columns: repeat(auto-fill, minmax(9.5rem, 1fr)) } }
.tiles button { display: flex; flex: 1 1 9.5rem; align-items: center; gap: 0.5rem; min-width: auto; max-width: 100%;
  min-height: 4rem; padding: 0.25rem 0.5rem; border: 1px solid var(--line-strong); border-radius: 1rem;
  background: var(--card); box-shadow: 0 1px 2px #4a340e14, 0 4px 14px #4a340e12; text-align: start }
.tiles img { font-size: 2.25rem }
.tiles span { min-width: 0; overflow-wrap: break-word }
.tiles bdi { font-size: 1.125rem; font-weight: 900 }
.tiles small { display: block; font-size: 0.75rem; font-weight: 700 }
.tiles [data-taken] { border-style: dashed; background: none; box-shadow: none; color: var(--ink-soft) }
.tiles [data-taken] img { opacity: 0.5 }`;
