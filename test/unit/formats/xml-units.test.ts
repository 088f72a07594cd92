import { Readable } from 'node:stream';
import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { textContent } from '#main/formats/xml';
import { readXmlUnits } from '#main/formats/xml-units';

/** Each unit as "line: text", and each fault as "line! cause". */
async function scan(xml: string, size = xml.length) {
  const chunks = Array.from({ length: Math.ceil(xml.length / size) }, (_, n) =>
    xml.slice(n * size, (n + 1) * size),
  );
  const found: string[] = [];
  for await (const units of readXmlUnits(Readable.from(chunks), 'a.xml', ['tu'])) {
    for (const unit of units) {
      found.push(
        'problem' in unit
          ? `${unit.line}! ${unit.problem}`
          : `${unit.line}: ${textContent(unit.element)}`,
      );
    }
  }
  return found;
}

const around = (...units: string[]) => `<tmx><body>\n${units.join('\n')}\n</body></tmx>`;
const FAULTS = [
  '<tu><seg>Q & A</seg></tu>',
  '<tu><seg>Q & A; more</seg></tu>',
  '<tu><seg>a < b</seg></tu>',
  '<tu><seg>&nbsp;</seg></tu>',
  '<tu><seg>\u0001</seg></tu>',
  '<tu><seg>open</tu>',
  '<tu><seg>twice</seg></seg></tu>',
  '<tu><seg>no end</seg>',
  '<seg>no start</seg></tu>',
  '<tu a="><seg>quote</seg></tu>',
];

describe('readXmlUnits', () => {
  it('loses only the broken units, and names their lines, wherever the chunks break', async () => {
    // null is a good unit; a good one follows each fault, and ends the file.
    const plan = fc.array(fc.constantFrom(null, ...FAULTS));
    await fc.assert(
      fc.asyncProperty(plan, fc.integer({ min: 1, max: 200 }), async (faults, size) => {
        const units = faults.flatMap((fault) => (fault ? [fault, null] : [null]));
        const found = await scan(
          around(...units.map((unit, n) => unit ?? `<tu><seg>good ${n}</seg></tu>`)),
          size,
        );
        expect(found.map((entry) => entry.replace(/!.*/, '!'))).toEqual(
          units.map((unit, n) => (unit ? `${n + 2}!` : `${n + 2}: good ${n}`)),
        );
      }),
      { numRuns: 300 },
    );
  });

  it('says what a bare ampersand should be', async () => {
    expect(await scan(around('<tu>\n<seg>Q & A</seg></tu>', '<tu>b</tu>'))).toEqual([
      '3! not well-formed XML (& is not written as &amp;)',
      '4: b',
    ]);
  });

  it('takes tags in comments and CDATA for text', async () => {
    expect(await scan(around('<!-- <tu>no</tu> -->', '<tu><![CDATA[a <tu> & b]]></tu>'))).toEqual([
      '3: a <tu> & b',
    ]);
  });

  it('keeps the whole units of a file that was cut short', async () => {
    expect(await scan('<tmx><body>\n<tu>a</tu>\n<tu>b')).toEqual([
      '2: a',
      '3! not well-formed XML (the file ends before </tmx>)',
    ]);
  });

  it('refuses entity definitions, deep nesting and a huge unit', async () => {
    const laughs = '<!DOCTYPE tmx [<!ENTITY a "ha"><!ENTITY b "&a;&a;&a;&a;">]>';
    await expect(scan(laughs + around('<tu>&b;</tu>'))).rejects.toThrow('defines XML entities');
    await expect(scan(around(`<tu>${'<hi>'.repeat(100_000)}`))).rejects.toThrow(
      'levels of nesting',
    );
    await expect(scan(around(`<tu>${'x'.repeat(5_000_000)}</tu>`), 65_536)).rejects.toThrow(
      'characters in one element',
    );
  });

  it('refuses what is not XML at all', async () => {
    await expect(scan('Water\tपानी\n')).rejects.toThrow('is not well-formed XML');
  });
});

it('refuses a flood of elements that holds no unit', async () => {
  await expect(scan(around('<a/>'.repeat(1_000_000)))).rejects.toThrow(
    /elements between two units/,
  );
});
