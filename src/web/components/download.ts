/** The object URL must stay valid until the browser has started the download. */
const REVOKE_DELAY_MS = 60_000;

export function downloadFile(file: File): void {
  const link = Object.assign(document.createElement("a"), { href: URL.createObjectURL(file), download: file.name });
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), REVOKE_DELAY_MS);
}
