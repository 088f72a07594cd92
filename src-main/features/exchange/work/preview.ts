import { toFailure } from '#main/contract/errors';
import type { Preview, PreviewRequest, SourcePreview } from '#main/contract/exchange';
import { isBlank, isGrid } from '#main/formats/corpus/index';
import { nothingToImport } from './importing';
import { openSource, planReading, takePairs, withIntake, type Intake, type Tally } from './reading';
import type { Source } from './sources';

const SHOWN_ROWS = 20;
const SHOWN_LENGTH = 400;

function shorten(text: string): string {
  return text.length > SHOWN_LENGTH ? `${text.slice(0, SHOWN_LENGTH).toWellFormed()}…` : text;
}

async function previewSource(intake: Intake, source: Source): Promise<SourcePreview> {
  const { labels, mono } = intake;
  const preview: SourcePreview = {
    key: source.key,
    files: source.files.map(({ name }) => name),
    suggestedName: source.suggestedName,
    format: '',
    kind: mono === undefined ? 'parallel' : 'mono',
    languages: mono === undefined ? labels.languages : [labels.languages[mono]],
    columns: [],
    chosen: [],
    rows: [],
    notes: [],
  };
  try {
    const opened = await openSource(intake, source);
    const { format, shape, sheet, sheets } = opened.table;
    Object.assign(preview, { format, sheet, sheets });
    if (isGrid(shape)) preview.hasHeader = Boolean(opened.survey.header);
    preview.columns = opened.survey.columns.map(({ key, label, cells }) => ({
      key,
      label,
      example: shorten(cells.find((cell) => !isBlank(cell)) ?? ''),
    }));
    const reading = planReading(intake, source, opened);
    const tally: Tally = { untranslated: 0, bad: 0, badUnits: [] };
    const pairs = takePairs(opened.survey.body, opened, reading, tally);
    preview.kind = reading.kind;
    preview.languages = reading.sides.map((side) => labels.languages[side]);
    preview.chosen = reading.keys;
    preview.notes = reading.notes;
    preview.rows = pairs.slice(0, SHOWN_ROWS).map(({ line, source, target }) => ({
      line,
      cells: [source, target].slice(0, reading.sides.length).map(shorten),
    }));
    if (pairs.length === 0 && opened.whole) throw nothingToImport(opened.name, tally);
  } catch (error) {
    preview.failure = toFailure(error);
  }
  return preview;
}

export function previewFiles(request: PreviewRequest & { languages: string[] }): Promise<Preview> {
  return withIntake(request, request.languages, async (intake) => {
    const sources: SourcePreview[] = [];
    for (const source of intake.sources) sources.push(await previewSource(intake, source));
    return { sources, ignored: intake.ignored };
  });
}
