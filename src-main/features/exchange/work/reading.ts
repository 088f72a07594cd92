import type { CorpusKind } from '#main/contract/corpus';
import { YantaError } from '#main/contract/errors';
import type { BadUnit, PreviewRequest } from '#main/contract/exchange';
import type { NewPair } from '#main/features/corpus/index';
import {
  firstRows,
  isBlank,
  isGrid,
  SourceFiles,
  type Row,
  type Table,
} from '#main/formats/corpus/index';
import { languageName } from '#main/language/language-names';
import { LanguageLabels, type Side } from '../language-labels';
import { findColumns, namedColumns, type Candidates, type Choice } from './choice';
import { surveyColumns, type Survey } from './columns';
import { createPicker, type Picker } from './picking';
import { findSources, type Source } from './sources';

const SAMPLE_ROWS = 1000;
const MOST_LISTED_UNITS = 20;

/** An import's files, sorted into sources. */
export interface Intake {
  request: PreviewRequest;
  labels: LanguageLabels;
  /** The side of monolingual text. */
  mono?: Side;
  sources: Source[];
  ignored: string[];
}

/** A source whose top has been read. */
export interface Opened {
  name: string;
  table: Table;
  survey: Survey;
  /** Whether the survey saw every row. */
  whole: boolean;
}

/** How a source's rows become pairs. */
export interface Reading extends Choice {
  kind: CorpusKind;
  sides: Side[];
  pick: Picker;
}

/** What was left out of an import. */
export interface Tally {
  untranslated: number;
  bad: number;
  badUnits: BadUnit[];
}

/** Keeps the files open while `work` runs. */
export async function withIntake<Result>(
  request: PreviewRequest,
  languages: string[],
  work: (intake: Intake) => Promise<Result>,
): Promise<Result> {
  const labels = new LanguageLabels(languages);
  const mono = request.mono === undefined ? undefined : labels.sideOf(request.mono);
  if (request.mono !== undefined && mono === undefined) {
    throw new YantaError(
      'INVALID_INPUT',
      `This project's languages are ${languages.join(' and ')}, not ${request.mono}. Name one of them.`,
    );
  }
  if (request.mono && request.dictionary) {
    throw new YantaError(
      'INVALID_INPUT',
      'A dictionary has two languages, so it cannot be monolingual.',
    );
  }
  const files = new SourceFiles();
  try {
    for (const file of request.files) await files.add(file);
    return await work({ request, labels, mono, ...findSources(files, labels, mono) });
  } finally {
    files.close();
  }
}

function choicesFor({ request }: Intake, { key }: Source): PreviewRequest['choices'] {
  return { ...request.choices, ...request.choicesBySource[key] };
}

export async function openSource(intake: Intake, source: Source): Promise<Opened> {
  const choices = choicesFor(intake, source);
  const table = await source.open(choices);
  const { rows, whole } = await firstRows(table, SAMPLE_ROWS);
  const name = source.files.map((file) => file.name).join(' and ');
  return {
    name,
    table,
    survey: surveyColumns(rows, table.shape, source, intake.labels, choices),
    whole,
  };
}

function topNotes({ name, table, survey }: Opened): string[] {
  const { titles, header, columns } = survey;
  const notes = titles.map(
    ({ line }) => `${name}: line ${line} was taken as a title and left out.`,
  );
  if (header && ![0, 1].every((side) => columns.some(({ meaning }) => meaning === side))) {
    notes.push(`${name}: line ${header.line} was taken as the header.`);
  }
  const others = table.sheets?.filter((sheet) => sheet !== table.sheet) ?? [];
  if (others.length > 0)
    notes.push(`${name}: the sheet "${table.sheet}" was read, and not "${others.join('", "')}".`);
  return [...notes, ...(table.notes ?? [])];
}

/** The side that has all the text, in a job file that nobody has translated yet. */
function onlySide({ table, survey, whole }: Opened, keys: string[]): Side | undefined {
  if (!['XLIFF', 'PO'].includes(table.format) || !whole) return undefined;
  if (survey.body.some((row) => row.problem ?? !isBlank(row.cells[1]))) return undefined;
  const at = keys.indexOf(survey.columns[0].key);
  return at < 0 ? undefined : (at as Side);
}

/** Settles which column holds which language, or throws an error that says what is unclear. */
export function planReading(intake: Intake, source: Source, opened: Opened): Reading {
  const { request, labels, mono } = intake;
  const { name, table, survey, whole } = opened;
  const { shape } = table;
  const sides: Side[] = mono === undefined ? [0, 1] : [mono];
  const kind =
    mono !== undefined
      ? 'mono'
      : request.dictionary || shape === 'terms'
        ? 'dictionary'
        : 'parallel';
  // With no row to go by there is nothing to choose, and reading will find nothing or only faults.
  if (survey.body.every((row) => row.problem))
    return { kind, sides, keys: [], notes: [], pick: () => 'no column is known' };
  if (survey.columns.length < sides.length && isGrid(shape)) {
    throw new YantaError(
      'INVALID_INPUT',
      `${name} has only one column of text. Give it together with its line-aligned translation, or import it as monolingual text.`,
      { problem: 'one-language' },
    );
  }
  const candidates: Candidates = { name, shape, columns: survey.columns, labels, sides, whole };
  const { columns } = choicesFor(intake, source);
  const choice = columns ? namedColumns(candidates, columns) : findColumns(candidates);
  const notes = [...(columns ? [] : source.notes), ...topNotes(opened), ...choice.notes];
  const side =
    mono === undefined && intake.sources.length === 1 ? onlySide(opened, choice.keys) : undefined;
  if (side !== undefined) {
    notes.push(
      `${name} holds no translations, so its ${languageName(labels.languages[side])} was taken as monolingual text.`,
    );
    const keys = [choice.keys[side]];
    return { kind: 'mono', sides: [side], keys, notes, pick: createPicker(shape, keys) };
  }
  // A glossary often has a comment on only some of its rows.
  const width = kind === 'dictionary' ? undefined : survey.width;
  return { ...choice, kind, sides, notes, pick: createPicker(shape, choice.keys, width) };
}

/** The pairs in some rows of a source. What is left out goes into `tally`. */
export function takePairs(
  rows: Row[],
  { name, survey }: Opened,
  { pick }: Reading,
  tally: Tally,
): NewPair[] {
  const lastAbove = (survey.header ?? survey.titles.at(-1))?.line ?? 0;
  const pairs: NewPair[] = [];
  for (const row of rows) {
    if (row.line <= lastAbove || (!row.problem && row.cells.every(isBlank))) continue;
    const picked = row.problem ?? pick(row);
    if (typeof picked === 'string') {
      if (tally.bad++ < MOST_LISTED_UNITS)
        tally.badUnits.push({ file: name, line: row.line, cause: picked });
    } else if (picked.length === 0) {
      tally.untranslated++;
    } else {
      for (const pair of picked)
        if (!isBlank(pair.source) || !isBlank(pair.target)) pairs.push(pair);
    }
  }
  return pairs;
}
