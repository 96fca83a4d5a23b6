// Renders a report with the command's markup and styles, in a shadow root that isolates it from the page's styles.
import type { JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { PRINT_STYLE, REPORT_STYLE, renderReportFragment, type Report } from "../../../render/league/index.js";

/** The Content Security Policy blocks `<style>` elements, but allows constructed style sheets. */
function createStyleSheet(css: string): CSSStyleSheet {
  const styleSheet = new CSSStyleSheet();
  styleSheet.replaceSync(css);
  return styleSheet;
}

export function ReportView({ report }: { report: Report }): JSX.Element {
  const host = useRef<HTMLDivElement>(null);

  useLayoutEffect(() => {
    host.current!.attachShadow({ mode: "open" }).adoptedStyleSheets = [createStyleSheet(REPORT_STYLE)];
    // `@page` rules have no effect inside a shadow root.
    const printStyleSheet = createStyleSheet(PRINT_STYLE);
    document.adoptedStyleSheets = [...document.adoptedStyleSheets, printStyleSheet];
    return () => {
      document.adoptedStyleSheets = document.adoptedStyleSheets.filter((styleSheet) => styleSheet !== printStyleSheet);
    };
  }, []);

  useLayoutEffect(() => {
    host.current!.shadowRoot!.innerHTML = renderReportFragment(report);
  }, [report]);

  return <div class="league-report" ref={host} />;
}
