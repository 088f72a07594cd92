import { mkdirSync, writeFileSync } from 'node:fs';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { dirname, join } from 'node:path';
import { buffer } from 'node:stream/consumers';
import yazl from 'yazl';

export type Files = Record<string, string | Uint8Array>;

/** Writes files into a folder and gives their paths. */
export function writeFiles(folder: string, files: Files) {
  return Object.entries(files).map(([name, content]) => {
    const path = join(folder, name);
    mkdirSync(dirname(path), { recursive: true });
    writeFileSync(path, content);
    return path;
  });
}

export function zipOf(files: Files) {
  const zip = new yazl.ZipFile();
  for (const [name, content] of Object.entries(files)) zip.addBuffer(Buffer.from(content), name);
  zip.end();
  return buffer(zip.outputStream);
}

/** A TMX file with one unit a line, from line 3. A unit is its XML, or its segments by language. */
export function tmxOf(...units: (string | Record<string, string>)[]) {
  const body = units.map((unit) =>
    typeof unit === 'string'
      ? unit
      : `<tu>${Object.entries(unit)
          .map(([language, text]) => `<tuv xml:lang="${language}"><seg>${text}</seg></tuv>`)
          .join('')}</tu>`,
  );
  return `<?xml version="1.0"?>\n<tmx version="1.4"><header/><body>\n${body.join('\n')}\n</body></tmx>\n`;
}

/** A stand-in for OPUS on this computer, with a whole corpus, a cut-off one and a missing one. */
export async function startOpusMock() {
  const zip = await zipOf({
    'Tiny.en-ne.en': 'Water\nThe house is big.\n',
    'Tiny.en-ne.ne': 'पानी\nघर ठूलो छ।\n',
    'Tiny.en-ne.ids': 'a\tb\nc\td\n',
    README: 'About this corpus.\n',
  });
  const requests: string[] = [];
  const server = createServer(({ url = '' }, response) => {
    requests.push(url);
    const entry = (corpus: string, pairs: number | '', size: number) => ({
      corpus,
      version: 'v1',
      source: 'en',
      target: 'ne',
      alignment_pairs: pairs,
      size,
      url: `${origin}/${corpus}.zip`,
    });
    if (url.startsWith('/opusapi/')) {
      const corpora = [entry('Tiny', 2, 1), entry('Cut', 48_210, 2900), entry('Gone', '', 310)];
      response.end(JSON.stringify({ corpora }));
    } else if (url.startsWith('/outage/')) {
      response.end('<html>Down for maintenance</html>');
    } else if (url === '/Tiny.zip') {
      response.end(zip);
    } else if (url === '/Cut.zip') {
      response.writeHead(200, { 'content-length': zip.length });
      response.write(zip.subarray(0, 50), () => response.destroy());
    } else {
      response.writeHead(404).end();
    }
  });
  await new Promise<void>((resolve) => server.listen(0, '127.0.0.1', resolve));
  const origin = `http://127.0.0.1:${(server.address() as AddressInfo).port}`;
  return {
    origin,
    api: `${origin}/opusapi/`,
    requests,
    close: () => void server.close().closeAllConnections(),
  };
}
