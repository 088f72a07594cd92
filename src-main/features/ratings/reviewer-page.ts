import { createHash } from 'node:crypto';
import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { writeAtomically } from '#main/formats/atomic-file';
import type { Store } from '#main/store/store';
import { readSheet } from './records';

/**
 * Writes one HTML file with the studio's rating form and a review's items. It works in any
 * browser, and its policy lets it load nothing and send nothing.
 */
export async function writeReviewerPage(
  store: Store,
  id: number,
  path: string,
  renderer: string,
): Promise<void> {
  const sheet = JSON.stringify(await readSheet(store, id)).replaceAll('<', '\\u003c');
  const read = (file: string): Promise<string> =>
    readFile(join(renderer, 'reviewer', file), 'utf8');
  const script = (await read('page.js')).replace(/<(?=\/?script|!--)/gi, '\\x3c');
  const hash = createHash('sha256').update(script).digest('base64');
  await writeAtomically(
    path,
    `<!doctype html>
<html lang="en">
<meta charset="utf-8">
<meta http-equiv="content-security-policy" content="default-src 'none'; script-src 'sha256-${hash}'; style-src 'unsafe-inline'">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>Blind review</title>
<style>${await read('page.css')}</style>
<div id="app">Save this file, and open it in a web browser that runs scripts.</div>
<script id="sheet" type="application/json">${sheet}</script>
<script>${script}</script>
</html>
`,
  );
}
