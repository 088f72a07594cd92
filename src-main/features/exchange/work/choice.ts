import { YantaError } from '#main/contract/errors';
import { isBlank, namesLanguages, type Shape } from '#main/formats/corpus/index';
import { languageName } from '#main/language/language-names';
import { closeness, type LanguageLabels, type Side } from '../language-labels';
import type { SampledColumn } from './columns';
import { directionOf, holdsText, leaning, scriptWarning } from '#main/language/text-evidence';

export interface Choice {
  /** The key of the column for each language that is wanted. */
  keys: string[];
  notes: string[];
  /** What to say if the rest of the file bears out that it is in other languages. */
  doubt?: YantaError;
}

/** A table, as far as the choice of its columns goes. */
export interface Candidates {
  name: string;
  shape: Shape;
  columns: SampledColumn[];
  labels: LanguageLabels;
  /** Both sides, or the one of monolingual text. */
  sides: Side[];
  /** Whether `columns` come from all of its rows. */
  whole: boolean;
}

function doubt({ name, columns, labels, sides, shape }: Candidates, cause?: string): YantaError {
  const wanted = sides.map((side) => languageName(labels.languages[side])).join(' and ');
  const listed = columns
    .slice(0, 12)
    .map(({ label }) => label)
    .join(', ');
  return new YantaError(
    'INVALID_INPUT',
    namesLanguages(shape)
      ? `${name} is marked as holding ${listed}, not ${wanted}.`
      : `${name} ${cause ?? `does not say which of its columns ${sides.length > 1 ? 'hold' : 'holds'} ${wanted}`}: it has ${listed}.`,
    { problem: 'columns', needed: sides.length },
  );
}

/** The columns that the user named. */
export function namedColumns(table: Candidates, names: string[]): Choice {
  const { columns, labels, shape, sides } = table;
  if (names.length !== sides.length)
    throw doubt(
      { ...table, shape: 'sheet' },
      `needs ${sides.length === 1 ? 'one column' : 'two columns'} named`,
    );
  const keys = names.map((name) => {
    const found =
      columns.find(({ key }) => key === name) ??
      columns.find(({ label }) => label.toLowerCase() === name.toLowerCase());
    if (found) return found.key;
    // A language may first appear further down than the sample goes.
    if (namesLanguages(shape)) return name;
    const side = labels.sideOf(name);
    const alike = columns.find(({ meaning }) => side !== undefined && meaning === side);
    if (alike) return alike.key;
    throw doubt(table, `has no column "${name}"`);
  });
  if (keys[0] === keys[1])
    throw doubt({ ...table, shape: 'sheet' }, 'needs a different column for each language');
  return { keys, notes: [] };
}

function byHeading(table: Candidates, side: Side): SampledColumn | undefined {
  const tag = table.labels.languages[side];
  const [best, next] = table.columns
    .filter(({ meaning }) => meaning === side)
    .map((column) => ({ column, score: closeness(column.label, tag) }))
    .sort((a, b) => b.score - a.score);
  // In a memory, en-US and en-GB stand in for each other unit by unit.
  const coded = namesLanguages(table.shape);
  if (next?.score === best?.score && next && !coded)
    throw doubt(table, `has several columns in ${languageName(tag)}`);
  return best?.column;
}

/** The columns that could hold a language, of those that name none. */
function unnamedColumns({ columns, shape }: Candidates, needed: number): SampledColumn[] {
  const free = columns.filter(({ meaning }) => typeof meaning !== 'number' && meaning !== 'other');
  const roles = (['source', 'target'] as const).flatMap((role) =>
    free.filter(({ meaning }) => meaning === role),
  );
  const named = columns.length - free.length;
  if (shape === 'lines' || (columns.length === needed && named === 0 && roles.length === 0))
    return free;
  // Beside two languages, "source" is where the text came from; beside one, it may be the other.
  if (roles.length >= needed && (roles.length === 2 || free.length === needed)) return roles;
  return named > 1 ? [] : free.filter(({ cells }) => holdsText(cells));
}

function byScript(
  free: SampledColumn[],
  side: Side,
  languages: string[],
): SampledColumn | undefined {
  const fitting = free.filter(
    ({ cells }) => leaning(cells, languages) * (side === 0 ? 1 : -1) > 0.3,
  );
  return fitting.length === 1 ? fitting[0] : undefined;
}

/** Says so where the text looks unlike the language that it is about to be stored as. */
function scriptWarnings(
  { labels, sides, name, shape }: Candidates,
  chosen: SampledColumn[],
): string[] {
  return chosen.flatMap(({ cells, label }, at) => {
    const subject = shape === 'lines' ? label : `${name}: ${label}`;
    return scriptWarning(subject, cells, labels.languages[sides[at]]) ?? [];
  });
}

/** Goes by codes and headings, then by the text itself, then by order; refuses to go by less. */
export function findColumns(table: Candidates): Choice {
  const { labels, sides, name, shape } = table;
  const { languages } = labels;
  const notes: string[] = [];
  let chosen =
    shape === 'lines' && sides.length === 1
      ? [table.columns[0]]
      : sides.map((side) => byHeading(table, side));
  const needed = chosen.filter((column) => !column).length;
  if (needed > 0) {
    const free = unnamedColumns(table, needed);
    if (needed === 2 && free.length === 2) {
      const direction = directionOf(
        free.map(({ cells }) => cells),
        languages,
      );
      chosen = direction === 'reversed' ? free.toReversed() : free;
      const taken = `${chosen[0]?.label} was taken as ${languageName(languages[0])}`;
      if (direction === 'reversed') notes.push(`${name}: by the look of the text, ${taken}.`);
      else if (!direction && shape !== 'lines')
        notes.push(`${name} names no languages, so ${taken}.`);
    } else {
      chosen = chosen.map(
        (column, at) =>
          column ??
          (free.length === 1 && needed === 1 ? free[0] : byScript(free, sides[at], languages)),
      );
    }
  }
  const found = chosen.filter((column) => column !== undefined);
  if (found.length < sides.length) {
    if (table.whole || !namesLanguages(shape)) throw doubt(table);
    // In a memory of many languages, one may first appear far down.
    notes.push(`The first units of ${name} are in other languages, so only later ones can count.`);
    return { keys: sides.map((side) => languages[side]), notes, doubt: doubt(table) };
  }
  const blank = found.findIndex(({ cells }) => cells.every(isBlank));
  if (blank >= 0 && !namesLanguages(shape)) {
    const language = languageName(languages[sides[blank]]);
    throw doubt(table, `has no text under ${found[blank].label}, where ${language} should be`);
  }
  const warnings = scriptWarnings(table, found);
  if (
    needed === 0 &&
    warnings.length === 0 &&
    found.length === 2 &&
    directionOf(
      found.map(({ cells }) => cells),
      languages,
    ) === 'reversed'
  ) {
    warnings.push(`${name} looks as if its two languages were labelled the wrong way round.`);
  }
  return { keys: found.map(({ key }) => key), notes: [...notes, ...warnings] };
}
