// Vite configuration for dist/pinfall-league.html: the League screen with its script, styles and fonts inlined.
import { createHash } from "node:crypto";
import { viteSingleFile } from "vite-plugin-singlefile";

export const STANDALONE_FILE_NAME = "pinfall-league.html";

const LICENCES_FILE_NAME = "licences.txt";

/** Returns the Content Security Policy source that allows the first inline `tagName` element of `html`. */
function computeHashSource(html, tagName) {
  const [, content] = new RegExp(`<${tagName}\\b[^>]*>(.*?)</${tagName}>`, "s").exec(html);
  return `'sha256-${createHash("sha256").update(content).digest("base64")}'`;
}

/** The file makes no request, and runs only its own script. */
function addSecurityPolicy(html) {
  const directives = [
    "default-src 'none'",
    `script-src ${computeHashSource(html, "script")}`,
    // The script contains the text of a style element, so it is removed before the search.
    `style-src ${computeHashSource(html.replace(/<script.*<\/script>/s, ""), "style")}`,
    "font-src data:",
    "img-src data:",
    "base-uri 'none'",
  ];
  const element = `<meta http-equiv="Content-Security-Policy" content="${directives.join("; ")}" />`;
  return html.replace(/<meta charset.*?>/, `$&\n    ${element}`);
}

function createFinalizePlugin(fontLicence) {
  return {
    name: "finalize-standalone",
    enforce: "post",
    moduleParsed({ id }) {
      if (id.includes("/src/web/store/")) this.error(`${STANDALONE_FILE_NAME} stores no games, but it imports ${id}.`);
    },
    generateBundle: {
      order: "post",
      handler(_options, bundle) {
        // The file is distributed on its own, so it carries the licences of what it bundles.
        const licences = `${bundle[LICENCES_FILE_NAME].source}\n## Barlow\n\n${fontLicence}`;
        delete bundle[LICENCES_FILE_NAME];
        const page = bundle[STANDALONE_FILE_NAME];
        page.source = `${addSecurityPolicy(page.source)}<!--\n${licences.replaceAll("-->", "->")}\n-->\n`;
      },
    },
  };
}

/** @param fontLicence The licence text of the embedded fonts. */
export function createStandaloneConfig(fontLicence) {
  return {
    publicDir: false,
    build: {
      outDir: "../../dist",
      emptyOutDir: false,
      license: { fileName: LICENCES_FILE_NAME },
      rolldownOptions: {
        input: `src/web/${STANDALONE_FILE_NAME}`,
        onLog(level, log, handleLog) {
          // vite-plugin-singlefile mistakes the saved report's policy, a string in the script, for the page's own.
          if (!log.message.includes("Content-Security-Policy meta tag")) handleLog(level, log);
        },
      },
    },
    plugins: [viteSingleFile(), createFinalizePlugin(fontLicence)],
  };
}
