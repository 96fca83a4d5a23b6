export { renderReportFragment, renderReportDocument } from "./html.js";
export { computeColumnWidths, type Report, type Section } from "./report.js";
export { PRINT_STYLE, REPORT_STYLE } from "./style.js";
export { buildBowlerView, buildLeagueView, buildTeamView, type ReportView } from "./views.js";
