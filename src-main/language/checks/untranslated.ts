import type { Finding, Span } from '#main/contract/checks';
import { firstScript } from '../filters/script';
import { overlaps, spanOfWords, wordAt, type Sentence } from '../links/index';
import { quote, type Checked } from './check';

/** Sources must use a word this often before it says much that translations never do. */
const WELL_KNOWN = 5;
/** Translations that use a word at this share of the sources' rate have it as their own. */
const BORROWED = 0.1;
/** Within one script, this many copied words that are not names are no coincidence. */
const LONG_COPY = 3;
/** Codes, single letters and abbreviations cross between languages as they are. */
const CODE = /^.$|\p{N}|\p{Ll}\p{Lu}/u;
const ABBREVIATION = /^\p{Lu}{2,6}s?$/u;

/** Translators add the original in brackets after a name or a term. */
function isGloss({ start, end }: Span, source: Sentence, target: Sentence): boolean {
  const bracketed = target.prose.slice(start - 1, end + 1);
  return /^\(.*\)$/.test(bracketed) && !source.prose.includes(bracketed);
}

/** Finds runs of words copied from the source. `approved` are the terms that should be. */
export function findUntranslated({ source, target, habits }: Checked, approved: Span[]): Finding[] {
  const inSource = new Set(source.words);
  const copied = target.words.map(
    (word, at) => inSource.has(word) && !approved.some((span) => overlaps(span, target.spans[at])),
  );
  if (!copied.includes(true)) return [];
  const texts = target.words.map((_, at) => wordAt(target, at));
  const inCapitals = source.words.length >= LONG_COPY && !/\p{Ll}/u.test(source.prose);
  const ownScripts = new Set(
    texts.filter((text, at) => !copied[at] && /\p{L}/u.test(text)).map(firstScript),
  );

  /** 1 for a word that cannot belong in the translation, and a part of that for one that might. */
  const weigh = (at: number): number => {
    const [text, word] = [texts[at], target.words[at]];
    if (CODE.test(text) || (!inCapitals && ABBREVIATION.test(text))) return 0;
    const inSources = habits?.counts.source.get(word) ?? 0;
    const inTargets = habits?.counts.target.get(word) ?? 0;
    if (inTargets > BORROWED * inSources) return 0;
    if (ownScripts.size > 0 && !ownScripts.has(firstScript(text))) return 1;
    const mayBeName = !inCapitals && /^\p{Lu}/u.test(text);
    if (inSources >= WELL_KNOWN) return mayBeName ? 1 / LONG_COPY : 1;
    return mayBeName ? 0 : 1 / LONG_COPY;
  };

  const spans: Span[] = [];
  for (let first = 0; first < copied.length; first++) {
    let [end, weight] = [first, 0];
    while (copied[end]) weight += weigh(end++);
    // When nothing else is there, any word that is not a name is enough.
    const isWhole = end - first === copied.length;
    if (weight >= 1 || (isWhole && weight > 0)) {
      const span = spanOfWords(target, first, end - 1);
      if (isWhole || !isGloss(span, source, target)) spans.push(span);
    }
    first = end;
  }
  if (spans.length === 0) return [];
  const quotes = spans.slice(0, 3).map(({ start, end }) => quote(target.prose.slice(start, end)));
  const message = `Left as in the source: ${quotes.join(', ')}${spans.length > 3 ? ' and more' : ''}.`;
  return [{ kind: 'untranslated', message, source: [], target: spans }];
}
