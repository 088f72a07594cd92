import { toyPairs } from '../e2e/support/toy-corpus';

export const MARKUP = '<img src=x onerror=alert(1)></script><!-- <b>';

/** Six sentences, the first with markup. */
export const ratedPairs = Array.from({ length: 6 }, (_, at) => {
  const { source, target } = toyPairs[247 * at];
  return {
    source: at === 0 ? `${source} ${MARKUP}` : source,
    target: at === 0 ? `${target} ${MARKUP}` : target,
  };
});

/** One system gives the references. The other says a formula, and gets nothing right. */
export const RATED_SYSTEMS = {
  Annapurna: ratedPairs.map(({ target }) => target),
  Bagmati: ratedPairs.map((_, at) => `=खराब खराब खराब ${at + 1}`),
};

export function isBad(output: string) {
  return output.includes('खराब');
}
