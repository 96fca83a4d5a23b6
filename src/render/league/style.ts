// Black on white with one red, which photocopies as grey. No paper size is set, so that both A4 and Letter fit.

export const PRINT_STYLE = `
@page { margin: 12mm; @bottom-right { content: counter(page) " / " counter(pages); font: 8pt sans-serif; } }
@media print { body { margin: 0; } }
`;

export const REPORT_STYLE = `
.report {
  box-sizing: border-box; max-width: 70em; margin: 0 auto; padding: 1.2em; background: #fff; color: #1d2330;
  font: 0.9375rem/1.3 Inter, "Segoe UI", Roboto, Helvetica, Arial, sans-serif; font-variant-numeric: tabular-nums;
  overflow-wrap: anywhere;
}
h2, h3, p { margin: 0; }
header { display: flex; flex-wrap: wrap; align-items: baseline; justify-content: space-between; gap: 0.3em 1em; }
h2 { font-size: 2.1em; line-height: 1.1; letter-spacing: -0.01em; }
.weeks { font-size: 1.1em; font-weight: 700; }
.rules { width: 100%; padding-top: 0.4em; border-top: 0.45em double #bd2c18; }
.rules, .key { color: #4a4e57; font-size: 0.88em; }
.notice { width: 100%; padding-left: 0.6em; border-left: 0.25em solid #bd2c18; font-weight: 700; }
section { margin-top: 1.1em; }
h3 { color: #bd2c18; font-size: 1.2em; }
h3, .key { break-after: avoid; }

.tables { display: grid; grid-template-columns: repeat(var(--column-count), minmax(0, 1fr)); align-items: start; gap: 0.9em 1.6em; margin-top: 0.2em; }
.columns-1 { --column-count: 1; }
.columns-2 { --column-count: 2; }
.columns-4 { --column-count: 4; }
table { width: 100%; border-collapse: collapse; }
table:not(:only-child), tr { break-inside: avoid; }
th, td { min-width: 1.7em; padding: 0.1em 0 0.1em 0.65em; font-weight: 400; text-align: right; vertical-align: baseline; white-space: nowrap; }
.columns-1 :is(th, td) { padding-left: 1.2em; }
tr > :is(th, td):first-child { padding-left: 0; }
thead th { border-bottom: 1.5px solid; font-size: 0.8em; font-weight: 700; vertical-align: bottom; }
thead .name { font-size: 1em; }
tbody tr { border-bottom: 1px solid #d5d5d5; }
.label { text-align: left; }
.name { width: 100%; text-align: left; white-space: normal; }
.won, .sums tr:last-child > * { font-weight: 700; }
.sums { border-top: 1.5px solid; }
@media (min-width: 521px) { section:first-of-type table:only-child tbody { font-size: 1.1em; line-height: 1.15; } }

@media screen and (max-width: 980px) { .columns-2 { --column-count: 1; } .columns-4 { --column-count: 2; } }
@media screen and (max-width: 520px) {
  .report { padding: 0.6em; font-size: 0.75rem; }
  .columns-4 { --column-count: 1; }
  .tables :is(th, td) { padding-left: 0.5em; }
  thead th { white-space: normal; overflow-wrap: normal; }
}
@media screen { .tables { overflow-x: auto; } .name { min-width: 7.5em; } }
@media print {
  .report { max-width: none; padding: 0; font-size: 8.5pt; }
  :is(.columns-2, .columns-4) .tables { font-size: 7.5pt; line-height: 1.25; }
}
`;
