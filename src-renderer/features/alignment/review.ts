import { useQuery } from '@tanstack/vue-query';
import { computed, shallowReactive, shallowRef, watch, type Ref } from 'vue';
import { SENTENCES_IN_A_PAGE, type Outcome, type SentencePage } from '#main/contract/alignment';
import { applySplice, unpackLinks } from '#main/contract/links';
import type { Correction, ReviewLink } from '#main/contract/links';
import { useApi } from '#renderer/api/context.ts';
import { useShowError } from '#renderer/api/errors.ts';
import type { Place } from './moves.ts';

export interface Review {
  links: Readonly<Ref<ReviewLink[]>>;
  /** Undefined until its page has come. `original` is there if the sentence was edited. */
  sentence(place: Place): { text: string; original?: string } | undefined;
  correct(label: string, correction: Partial<Correction>): Promise<Outcome>;
  undo(redo: boolean): Promise<Outcome | null>;
  refresh(): Promise<unknown>;
}

/** A pair of documents as the core has it. A correction brings back only what it changed. */
export function useReview(pair: number): Review {
  const { client, orpc } = useApi();
  const showError = useShowError();
  const sheet = shallowRef({ revision: -1, links: [] as ReviewLink[] });
  const pages = shallowReactive(new Map<string, SentencePage>());
  const requested = new Set<string>();

  const { data, refetch } = useQuery(
    orpc.alignment.links.queryOptions({ input: { pair }, gcTime: 0, structuralSharing: false }),
  );
  client.alignment.warm({ pair }).catch(showError);

  function take(fresh: typeof data.value): void {
    if (!fresh || fresh.revision <= sheet.value.revision) return;
    sheet.value = { revision: fresh.revision, links: unpackLinks(fresh.links) };
    // Another tab may have edited them. They stay in view until they have come again.
    requested.clear();
  }
  watch(data, take, { immediate: true });

  function locate({ side, number }: Place): { key: string; page: number; offset: number } {
    const page = Math.floor(number / SENTENCES_IN_A_PAGE);
    return { key: `${side} ${page}`, page, offset: number % SENTENCES_IN_A_PAGE };
  }

  function sentence(place: Place): ReturnType<Review['sentence']> {
    const { key, page, offset } = locate(place);
    if (!requested.has(key)) {
      requested.add(key);
      client.alignment
        .sentences({ pair, side: place.side, page })
        .then((texts) => pages.set(key, texts), showError);
    }
    const found = pages.get(key);
    return found && { text: found.texts[offset], original: found.originals[place.number] };
  }

  async function refresh(): Promise<void> {
    take((await refetch()).data);
  }

  async function apply<Result extends Outcome | null>(outcome: Result): Promise<Result> {
    if (!outcome) return outcome;
    const { base, splice, edits } = outcome;
    if (base !== sheet.value.revision) await refresh();
    else sheet.value = { revision: base + 1, links: applySplice(sheet.value.links, splice) };
    for (const edit of edits) {
      const { key, offset } = locate(edit);
      const page = pages.get(key);
      if (!page) continue;
      const originals = { ...page.originals, [edit.number]: edit.original };
      pages.set(key, { texts: page.texts.with(offset, edit.text), originals });
    }
    return outcome;
  }

  return {
    links: computed(() => sheet.value.links),
    sentence,
    refresh,
    correct: (label, correction) =>
      client.alignment.correct({ pair, label, correction }).then(apply),
    undo: (redo) => client.alignment.undo({ pair, redo }).then(apply),
  };
}
