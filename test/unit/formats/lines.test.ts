import { PassThrough } from 'node:stream';
import { gzipSync } from 'node:zlib';
import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { LIMITS } from '#main/formats/limits';
import { readAllLines, readLines } from '#main/formats/lines';
import { writeFiles } from '../../support/exchange';
import { scratchFolder } from '../../support/yanta';

const read = (text: string | Buffer) => readAllLines([Buffer.from(text)], 'a.txt');

function inChunks(bytes: Buffer, size: number) {
  return Array.from({ length: Math.ceil(bytes.length / size) }, (_, n) =>
    bytes.subarray(n * size, (n + 1) * size),
  );
}

describe('readLines', () => {
  it('lets nothing inside a line shift it', async () => {
    expect(await read('a\rb\nc\u2028d\r\ne\u0085f\tg\n\nh')).toEqual([
      'a\rb',
      'c\u2028d',
      'e\u0085f\tg',
      '',
      'h',
    ]);
  });

  it('reads a file that has only CR endings, however long', async () => {
    expect(await read('a\r\rb\r')).toEqual(['a', '', 'b']);
    const long = Buffer.from('one line\r'.repeat(200_000));
    expect(await readAllLines(inChunks(long, 65_536))).toHaveLength(200_000);
  });

  it('gives the same lines in any encoding and ending, wherever the chunks break', async () => {
    const line = fc.string({ unit: 'grapheme' });
    await fc.assert(
      fc.asyncProperty(
        fc.array(line, { minLength: 1 }),
        fc.constantFrom('\n', '\r\n', '\r'),
        fc.constantFrom('utf-8', 'utf-16le', 'utf-16be'),
        fc.integer({ min: 1, max: 9 }),
        async (lines, ending, encoding, size) => {
          const bytes = Buffer.from(
            `\ufeff${lines.join(ending)}${ending}`,
            encoding === 'utf-8' ? 'utf8' : 'utf16le',
          );
          if (encoding === 'utf-16be') bytes.swap16();
          expect(await readAllLines(inChunks(bytes, size))).toEqual(lines);
        },
      ),
    );
  });

  it.each([1, 2, 5, 1000])('names the line of a bad byte, in chunks of %i', async (size) => {
    const bytes = Buffer.concat([
      Buffer.from('पानी\nघर \ufffd\nरू'),
      Buffer.from([0xe9]),
      Buffer.from(' x\ny\n'),
    ]);
    await expect(readAllLines(inChunks(bytes, size), 'a.txt')).rejects.toThrow(
      'a.txt, line 3, is not valid UTF-8',
    );
  });

  it('does not take quoted markup for a declaration of the encoding', async () => {
    expect(await read('<meta charset="koi8-r">\nपानी\n')).toEqual([
      '<meta charset="koi8-r">',
      'पानी',
    ]);
  });

  it('refuses UTF-16 that has no byte-order mark', async () => {
    await expect(read(Buffer.from('water\n', 'utf16le'))).rejects.toThrow('UTF-16 without');
  });

  it('yields a line before the input has ended', async () => {
    const input = new PassThrough();
    const lines = readLines(input);
    input.write('a\n');
    expect((await lines.next()).value).toEqual(['a']);
    input.end('b');
    expect((await lines.next()).value).toEqual(['b']);
  });

  it('stops reading a line that never ends', async () => {
    let bytes = 0;
    function* endless() {
      yield Buffer.from('first\n');
      for (; ; bytes += 65_536) yield Buffer.alloc(65_536, 'x');
    }
    await expect(readAllLines(endless(), 'a.txt')).rejects.toThrow(
      'a.txt, line 2, passes the limit',
    );
    expect(bytes).toBeLessThan(2 * LIMITS.lineLength);
  });

  it('unpacks gzip, and refuses one that is cut short or a bomb', async () => {
    const packed = gzipSync('a\nb\n');
    const [whole, cut, bomb] = writeFiles(scratchFolder(), {
      'whole.gz': packed,
      'cut.gz': packed.subarray(0, -6),
      'bomb.gz': gzipSync(Buffer.alloc(LIMITS.freeExpansion * 2, '\n'.padStart(9999, 'x'))),
    });
    expect(await readAllLines(whole)).toEqual(['a', 'b']);
    await expect(readAllLines(cut)).rejects.toThrow('cut.gz is not a complete gzip file');
    await expect(readAllLines(bomb)).rejects.toThrow('bomb.gz unpacks to over');
  });
});
