import { countOf } from '#main/contract/counts';
import { YantaError } from '#main/contract/errors';
import { formatOf, type ImportRequest, type ImportResult } from '#main/contract/exchange';
import { createCorpus, type NewPair } from '#main/features/corpus/index';
import { checkExpansion } from '#main/formats/limits';
import type { JobContext } from '#main/jobs/kind';
import { openSource, planReading, takePairs, withIntake, type Intake, type Tally } from './reading';
import type { Source } from './sources';

const MOST_NOTES = 20;

function badUnits({ bad, badUnits }: Tally, good: number): YantaError {
  const [{ file, line, cause }] = badUnits;
  const more = bad > 1 ? ` ${countOf(bad - 1, 'more unit')} cannot be read either.` : '';
  const advice =
    good > 0
      ? `Repair the file, or take its ${countOf(good, 'good unit')}.`
      : 'No unit of it is whole, so it has to be repaired.';
  return new YantaError('INVALID_INPUT', `${file}, line ${line}: ${cause}.${more} ${advice}`, {
    problem: 'bad-units',
    good,
    bad,
    badUnits,
  });
}

export function nothingToImport(name: string, tally: Tally): YantaError {
  if (tally.bad > 0) return badUnits(tally, 0);
  const cause =
    tally.untranslated > 0
      ? `${countOf(tally.untranslated, 'unit')}, but none in both languages`
      : 'no text';
  return new YantaError(
    'INVALID_INPUT',
    `Nothing to import: ${name} turned out to hold ${cause}. Check that it is the right file.`,
  );
}

function sizeOf({ files }: Source): number {
  return files.reduce((sum, { size }) => sum + size, 1);
}

async function importSources(
  intake: Intake,
  request: ImportRequest,
  context: JobContext,
): Promise<ImportResult> {
  const { sources, labels } = intake;
  const origins = sources.map(({ files }) => files.map(({ name }) => name).join(' and '));
  const tally: Tally = { untranslated: 0, bad: 0, badUnits: [] };
  const notes =
    intake.ignored.length > 0 && !request.only
      ? [
          `Not read, as no corpus: ${intake.ignored.slice(0, 8).join(', ')}${intake.ignored.length > 8 ? ' and others' : ''}.`,
        ]
      : [];
  const firstOpened = await openSource(intake, sources[0]);
  const first = planReading(intake, sources[0], firstOpened);
  const total = sources.reduce((sum, source) => sum + sizeOf(source), 0);

  async function* batches(): AsyncGenerator<NewPair[]> {
    let good = 0;
    let done = 0;
    for (const [origin, source] of sources.entries()) {
      const opened = origin === 0 ? firstOpened : await openSource(intake, source);
      const reading = origin === 0 ? first : planReading(intake, source, opened);
      if (notes.length < MOST_NOTES) notes.push(...reading.notes);
      let characters = 0;
      const [size, before] = [sizeOf(source), good];
      const report = (fraction: number): void =>
        context.report(`Reading ${opened.name}`, (done + fraction * size) / total);
      for await (const rows of opened.table.rows(report)) {
        const pairs = takePairs(rows, opened, reading, tally);
        good += pairs.length;
        // A workbook or a termbase can use one long text any number of times.
        for (const pair of pairs) characters += pair.source.length + pair.target.length;
        checkExpansion(opened.name, size, characters);
        // Once the import is bound to fail, the rest is only counted.
        if (pairs.length === 0 || (tally.bad > 0 && !request.skipBad)) continue;
        if (origin > 0) for (const pair of pairs) pair.origin = origin;
        yield pairs;
      }
      done += size;
      if (good > before) continue;
      if (reading.doubt) throw reading.doubt;
      if (notes.length < MOST_NOTES) notes.push(`${opened.name} gave nothing.`);
    }
    if (good === 0) throw nothingToImport(origins.length > 1 ? 'these files' : origins[0], tally);
    if (tally.bad > 0 && !request.skipBad) throw badUnits(tally, good);
  }

  // A termbase among memories does not make a dictionary of them all.
  const mixed =
    !request.dictionary && sources.some(({ files }) => formatOf(files[0].name) !== 'tbx');
  const kind = first.kind === 'dictionary' && mixed ? 'parallel' : first.kind;
  if (kind === 'mono' && request.role !== 'train') {
    throw new YantaError(
      'INVALID_INPUT',
      `A ${request.role} set needs both languages, and ${origins[0]} gives one.`,
    );
  }
  const language = kind === 'mono' ? labels.languages[first.sides[0]] : null;
  const corpus = await createCorpus(
    context,
    { name: request.name, role: request.role, kind, language, origins },
    batches(),
  );
  return { corpus, ...tally, notes };
}

export function importFiles(request: ImportRequest, context: JobContext): Promise<ImportResult> {
  const { from, to } = context.store.languages;
  return withIntake(request, [from, to], (intake) => {
    const sources = intake.sources.filter(({ key }) => request.only?.includes(key) ?? true);
    if (sources.length === 0)
      throw new YantaError(
        'NOT_FOUND',
        'The files have changed since the preview. Choose them again.',
      );
    return importSources({ ...intake, sources }, request, context);
  });
}
