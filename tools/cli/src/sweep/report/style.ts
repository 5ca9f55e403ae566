export const STYLE = /* css */ `
:root {
  color-scheme: dark;
  --page: #12151b;
  --card: #1c2029;
  --raised: #2a303d;
  --text: #e3e7ef;
  --muted: #a9b2c3;
  --accent: #6cabff;
  --own: #b79cff;
}
* { box-sizing: border-box; }
body { margin: 0; background: var(--page); color: var(--text); font: 14px/1.5 Inter, system-ui, sans-serif; }
main { max-width: 1240px; margin: auto; padding: 32px 24px 64px; overflow-wrap: anywhere; }
header { margin-bottom: 24px; }
header p, h1, article p { margin: 0; }
h1 { font-size: 30px; line-height: 1.3; }
h2 { margin: 36px 0 12px; font-size: 19px; }
h3 { margin: 0 0 10px; font-size: 15px; }
h3 span { margin-left: 6px; font-size: 13px; }
a { color: var(--accent); }
.muted { color: var(--muted); font-weight: 400; }
.biased { color: #f2c05c; }
.even { color: #5fd396; }
.fault { color: #ff8585; }
.definitions { position: absolute; width: 0; height: 0; }

.verdict { margin: 0 0 16px; padding: 12px 18px; border-left: 4px solid var(--tone, var(--muted)); border-radius: 8px; background: var(--card); color: var(--text); }
.verdict strong { display: block; color: var(--tone); font-size: 20px; }
.verdict.biased { --tone: #f2c05c; }
.verdict.even { --tone: #5fd396; }
.verdict.endings { --tone: var(--own); }
.verdict.fault { --tone: #ff8585; }
.verdict .moment { margin-inline: -6px; }

.cards { display: grid; grid-template-columns: repeat(auto-fill, minmax(min(100%, 460px), 1fr)); gap: 16px; }
article { display: flex; flex-direction: column; min-width: 0; padding: 16px 18px; border-radius: 8px; background: var(--card); }
.whole-row { grid-column: 1 / -1; }
.overview { overflow-x: auto; }
.overview th, .overview td { white-space: nowrap; }

table { width: 100%; border-collapse: collapse; font-variant-numeric: tabular-nums; }
th, td { padding: 4px 12px 4px 0; text-align: left; font-weight: 500; }
td { font-weight: 400; }
th:has(+ .wide) { min-width: 170px; }
th .muted, .number { white-space: nowrap; }
.number { text-align: right; }
.headings th { color: var(--muted); font-size: 12px; font-weight: 400; }
.progress .rate { width: 36%; }
article.progress > p { margin-bottom: 6px; }
.wide { width: 100%; }
.rate { width: 20%; min-width: 90px; }
dl { display: flex; flex-wrap: wrap; justify-content: space-between; gap: 8px 20px; margin: 14px 0 0; color: var(--muted); font-size: 12px; }
dl.metrics { justify-content: start; gap: 12px 48px; margin: 0; }
dd { margin: 0; }
dd strong { display: block; color: var(--text); font-size: 19px; }

.bar { position: relative; display: block; height: 16px; border-radius: 3px; background: var(--raised); }
.bar i { display: block; height: 100%; border-radius: 3px; background: var(--accent); }
.bar b { position: absolute; top: 3px; height: 10px; border-inline: 2px solid #fff; background: linear-gradient(#fff, #fff) center / 100% 2px no-repeat; filter: drop-shadow(0 0 1px #000); }
.bar:not(.plain)::after { content: ''; position: absolute; inset: -3px auto -3px 50%; border-left: 1px dashed var(--muted); }
.histogram { display: flex; flex: 1; align-items: end; gap: 2px; min-height: 100px; border-bottom: 1px solid var(--raised); }
.histogram i { flex: 1; border-radius: 2px 2px 0 0; background: var(--accent); }
.axis, .legend { display: flex; justify-content: space-between; align-items: center; gap: 8px; margin: 4px 0; color: var(--muted); font-size: 12px; }
.legend i { flex: 1; height: 8px; border-radius: 4px; }

.map { display: block; width: 100%; max-height: 520px; margin-bottom: 8px; overflow: visible; }
.floor { margin: 0; }
.map use { filter: saturate(0.25) brightness(0.8); }
.map polygon { fill: var(--raised); }
.map .heat { image-rendering: pixelated; }
.map path { fill: #fff; stroke: var(--page); }
.map text { fill: var(--page); font-size: 12px; font-weight: 700; text-anchor: middle; }
span.pin { flex: none; width: 18px; border-radius: 9px; background: #fff; color: var(--page); font-size: 11px; font-weight: 700; line-height: 18px; text-align: center; }

.statechart { margin: 0 0 8px; overflow-x: auto; border-radius: 6px; background: var(--page); }
.statechart svg { display: block; margin: auto; font-family: Menlo, 'DejaVu Sans Mono', 'Liberation Mono', Consolas, monospace; text-rendering: geometricPrecision; }
.statechart a:hover text { text-decoration: underline; }
.chart-title { fill: var(--text); font-size: 13px; font-weight: 600; }
.chart-row { fill: var(--muted); font-size: 11px; white-space: pre; }
.chart-row.chart-unseen { text-decoration: line-through; }
.chart-row.chart-flaps .chart-event { fill: #ff8585; }
.chart-guard, .chart-warning { fill: #f2c05c; }
.chart-action { fill: #8fd8c4; }
.chart-start { fill: var(--muted); }
.chart-any rect { fill: none; stroke: var(--muted); stroke-dasharray: 3 3; }
.chart-state > rect { fill: var(--raised); stroke: #525c72; }
.chart-state.chart-unseen > rect { stroke: #f2c05c; }
:is(.chart-compound, .chart-parallel) > rect { fill: rgb(255 255 255 / 3%); }
:is(.chart-parallel, .chart-history) > rect { stroke-dasharray: 6 4; }
.chart-final > rect { stroke-width: 3; }
.chart-edge { color: #7d88a0; }
.chart-edge:hover { color: var(--text); }
.chart-edge.chart-flaps { color: #ff8585; }
.chart-edge.chart-unseen :is(.chart-line, .chart-label) { stroke-dasharray: 3 3; }
.chart-line { fill: none; stroke: currentColor; stroke-width: 1.25; }
.chart-arrow { fill: currentColor; }
.chart-label { fill: var(--card); stroke: currentColor; stroke-opacity: 0.5; }

.machine > p { margin-bottom: 8px; font-size: 13px; }
.machine :target { scroll-margin-top: 40vh; }
.machine .moment:has(:target) > summary { background: var(--raised); }
.machine > div { display: grid; grid-template-columns: repeat(auto-fit, minmax(min(420px, 100%), 1fr)); gap: 0 32px; }
.machine section { margin: 0; }
.machine h4 { margin: 4px 6px; font-weight: 500; }
.machine .part, .unseen > :first-child { flex: 1; overflow-wrap: anywhere; }
.machine .bar { flex: none; width: 90px; }
.machine .share { flex: none; min-width: 52px; text-align: right; font-variant-numeric: tabular-nums; }
.machine summary .muted { min-width: 136px; text-align: right; font-size: 13px; }
.unseen { display: flex; gap: 8px; margin: 0; padding: 3px 6px; }
.moment summary { display: flex; align-items: center; gap: 8px; padding: 3px 6px; border-radius: 5px; cursor: pointer; }
.moment summary:hover { background: var(--raised); }
.moment summary strong { margin-right: 6px; }
.moment summary .muted { flex: none; margin-left: auto; }
code { display: block; margin: 2px 6px 8px; padding: 8px 10px; border-radius: 5px; background: var(--page); font-size: 12px; user-select: all; }
`;
