import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";

/** Does not match the ids of virtual modules, which start with a null character. */
const PACKAGE_DIRECTORY_PATTERN = /^[^\0]*[\\/]node_modules[\\/](?:@[^\\/]+[\\/])?[^\\/]+/;

/** Returns the name, version and licence text of the package in `directory`. */
function readLicenseNotice(directory) {
  const { name, version, license } = JSON.parse(readFileSync(join(directory, "package.json"), "utf8"));
  const licenseFile = readdirSync(directory).find((file) => /^licen[cs]e/i.test(file));
  if (!licenseFile) throw new Error(`The bundled package ${name} has no licence file.`);
  return `${name} ${version} (${license})\n\n${readFileSync(join(directory, licenseFile), "utf8").trim()}\n`;
}

/** A Rolldown plugin that emits LICENSES.txt, with the licence of every package in the bundle. */
export const licenseNoticesPlugin = {
  name: "license-notices",
  generateBundle(_options, bundle) {
    const moduleIds = Object.values(bundle).flatMap((chunk) => chunk.moduleIds ?? []);
    const directories = new Set(moduleIds.flatMap((id) => PACKAGE_DIRECTORY_PATTERN.exec(id) ?? []));
    const notices = [...directories].sort().map(readLicenseNotice);
    this.emitFile({ type: "asset", fileName: "LICENSES.txt", source: notices.join(`\n${"-".repeat(80)}\n\n`) });
  },
};
