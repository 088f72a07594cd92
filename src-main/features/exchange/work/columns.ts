import type { ReadChoices } from '#main/contract/exchange';
import { commonest, isBlank, isGrid, type Row, type Shape } from '#main/formats/corpus/index';
import { LIMITS } from '#main/formats/limits';
import type { LanguageLabels, Meaning } from '../language-labels';
import { findTop, type TableTop } from './header';
import type { Source } from './sources';

export interface SampledColumn {
  /** Its number from 1, or else its code or key. */
  key: string;
  label: string;
  meaning?: Meaning;
  cells: string[];
}

export interface Survey extends TableTop {
  columns: SampledColumn[];
  /** How many cells a row has, where cells go by position. */
  width: number;
}

function labelledColumns(rows: Row[], shape: Shape, labels: LanguageLabels): SampledColumn[] {
  const meaningOf = (label: string): Meaning | undefined => {
    if (shape === 'records') return labels.meaningOf(label);
    return /^(source|target|msgid|msgstr)$/.test(label)
      ? labels.meaningOf(label)
      : (labels.sideOf(label) ?? 'other');
  };
  const columns = new Map<string, SampledColumn>();
  for (const row of rows) {
    for (const [at, label] of (row.labels ?? []).entries()) {
      const key = shape === 'records' ? label : label.toLowerCase();
      if (!columns.has(key) && columns.size < LIMITS.columns) {
        columns.set(key, { key: label, label, meaning: meaningOf(label), cells: [] });
      }
      columns.get(key)?.cells.push(row.cells[at]);
    }
  }
  return [...columns.values()];
}

/** Finds a table's columns in its first rows, and what their headings say of them. */
export function surveyColumns(
  rows: Row[],
  shape: Shape,
  source: Source,
  labels: LanguageLabels,
  choices: ReadChoices,
): Survey {
  const column = (body: Row[], at: number, label: string, meaning?: Meaning): SampledColumn => ({
    key: String(at + 1),
    label,
    meaning,
    cells: body.map(({ cells }) => cells[at] ?? ''),
  });
  if (shape === 'lines') {
    const columns = source.files.map(({ name }, at) =>
      column(rows, at, name, labels.inFileName(name)?.side),
    );
    return { titles: [], body: rows, columns, width: columns.length };
  }
  if (!isGrid(shape)) {
    return { titles: [], body: rows, columns: labelledColumns(rows, shape, labels), width: 0 };
  }
  const lengths = rows.filter((row) => !row.problem).map(({ cells }) => cells.length);
  const wide = lengths.filter((length) => length > 1);
  // A sheet drops the empty cells at the end of a row.
  const [usual] =
    shape === 'sheet'
      ? [Math.max(1, ...lengths)]
      : commonest(wide.length * 3 >= lengths.length ? wide : lengths);
  const top = findTop(rows, usual, labels, choices.header);
  const width = shape === 'sheet' ? usual : (top.header?.cells.length ?? usual);
  const columns = Array.from({ length: width }, (_, at) => {
    const heading = top.header?.cells[at]?.trim() ?? '';
    return column(top.body, at, heading || `column ${at + 1}`, labels.meaningOf(heading));
  });
  const used = columns.filter(
    ({ cells }, at) => !cells.every(isBlank) || !isBlank(top.header?.cells[at]),
  );
  return { ...top, columns: used.length < 2 ? columns : used, width };
}
