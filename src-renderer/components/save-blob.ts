/** The browser reads a download from its object URL some time after the click. */
const DOWNLOAD_GRACE_MS = 60_000;

export function saveBlob(blob: Blob, name?: string): void {
  const href = URL.createObjectURL(blob);
  Object.assign(document.createElement('a'), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), DOWNLOAD_GRACE_MS);
}
