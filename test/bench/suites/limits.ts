/** Files past each limit of docs/formats.md must be refused quickly, with the heap capped. */
import { equal, match, ok } from 'node:assert/strict';
import { rmSync } from 'node:fs';
import { gzipSync } from 'node:zlib';
import { tmxOf, writeFiles, zipOf } from '../../support/exchange';
import { scratchFolder, yanta } from '../harness';
import { MEMORY_CAP_MB, watchedImport } from '../watched-import';

const HEAP_MB = 256;
const SLOWEST_SECONDS = 5;
const HUGE = 200_000_000;
const ROW = 'The house is big.\tघर ठूलो छ।\n';

function entities() {
  const levels = Array.from(
    { length: 9 },
    (_, n) => `<!ENTITY e${n + 1} "${`&e${n};`.repeat(10)}">`,
  );
  const doctype = `<!DOCTYPE tmx [<!ENTITY e0 "ha">${levels.join('')}]>`;
  return tmxOf({ en: '&e9;', ne: 'हा' }).replace('<tmx', `${doctype}<tmx`);
}

/** Its directory says that the member has only 1,000 bytes. */
async function lyingZip() {
  const zip = await zipOf({ 'a.tsv': Buffer.alloc(HUGE, ROW) });
  zip.writeUInt32LE(1000, zip.lastIndexOf('PK\x01\x02') + 24);
  return zip;
}

const segment = (en: string) => tmxOf({ en, ne: 'घर' });
const huge = (unit = 'word ') => unit.repeat(HUGE / unit.length);

const CASES: [name: string, message: RegExp, content: () => string | Buffer | Promise<Buffer>][] = [
  ['entities.tmx', /defines XML entities/, entities],
  ['nesting.tmx', /levels of nesting/, () => segment('<hi>'.repeat(1e6))],
  ['unit.tmx', /characters in one element/, () => segment(huge())],
  ['tags.tmx', /passes the limit/, () => segment(huge('<ph/>'))],
  ['header.tmx', /passes the limit/, () => segment('a').replace('<header/>', huge('<a/>\n'))],
  ['comment.tmx', /passes the limit/, () => segment('a').replace('<header/>', `<!--${huge()}-->`)],
  ['line.tsv', /characters in a line/, () => ROW + huge()],
  ['quote.csv', /bytes in a row/, () => `en,ne\nWater,"${huge('a few words\n')}`],
  ['entry.po', /passes the limit/, () => `msgid ""\n${huge('"a few words"\n')}`],
  ['nesting.jsonl', /line 1/, () => `${'['.repeat(400_000)}${']'.repeat(400_000)}\n`],
  ['bomb.zip', /unpacks to over/, () => zipOf({ 'a.tsv': Buffer.alloc(HUGE, ROW) })],
  ['bomb.xlsx', /unpacks to over/, () => zipOf({ 'xl/workbook.xml': Buffer.alloc(HUGE, ' ') })],
  ['lying.zip', /is damaged/, lyingZip],
  [
    'bomb.tsv.gz',
    /unpacks to over/,
    () => Buffer.concat(new Array(1000).fill(gzipSync(ROW.repeat(200_000)))),
  ],
];

export async function run() {
  const scratch = scratchFolder();
  const faults: string[] = [];
  for (const [name, message, content] of CASES) {
    const files = writeFiles(scratch, { [name]: await content() });
    const { folder, stderr, seconds, peakMb } = watchedImport(
      files,
      'ne',
      `--max-old-space-size=${HEAP_MB}`,
    );
    rmSync(files[0]);
    console.log(`${name.padEnd(14)} ${seconds.toFixed(1)} s, ${peakMb} MB`);
    try {
      match(stderr, message);
      equal(yanta(['corpus', 'list', '--json'], { cwd: folder }).stdout.trim(), '[]');
      ok(seconds < SLOWEST_SECONDS && peakMb < MEMORY_CAP_MB, 'it took too long or too much');
    } catch (error) {
      faults.push(`${name}: ${(error as Error).message}`);
    }
  }
  if (faults.length > 0) throw new Error(faults.join('\n'));
}
