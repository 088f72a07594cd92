import { keepPreviousData, useQuery } from '@tanstack/vue-query';
import { computed, reactive, ref, shallowRef, watch } from 'vue';
import type { CorpusRole } from '#main/contract/corpus';
import {
  formatOf,
  type ImportFile,
  type ImportRequest,
  type PreviewRequest,
  type ReadChoices,
  type SourcePreview,
} from '#main/contract/exchange';
import { useApi } from '#renderer/api/context.ts';
import type { ChosenFile } from './dropped-files.ts';

export const ROLE_OPTIONS: { value: CorpusRole; label: string }[] = [
  { value: 'train', label: 'Training' },
  { value: 'dev', label: 'Dev set' },
  { value: 'test', label: 'Test set' },
];

/** The corpus that a source is to become. */
export interface Destination {
  name: string;
  role: CorpusRole;
  included: boolean;
}

export interface ImportDraft {
  files: Required<ImportFile>[];
  /** "pairs", "dictionary", or the tag of monolingual text. */
  content: string;
  /** Whether all sources go into one corpus, `whole`. */
  combined: boolean;
  whole: Destination;
  destinations: Record<string, Destination>;
  readonly sources: SourcePreview[];
  readonly ignored: string[];
  readonly previewError: Error | null;
  readonly reading: boolean;
  /** One for each corpus that is to be made. */
  readonly requests: ImportRequest[];
  add(files: ChosenFile[]): Promise<void>;
  choose(key: string, choices: ReadChoices): void;
  /** Starts afresh. Uploads are deleted, but for those in `keep`. */
  clear(keep?: unknown[]): Promise<void>;
}

function suggestRole(name: string): CorpusRole {
  const words = name.toLowerCase().split(/[^\p{L}]+/u);
  if (words.some((word) => /^(dev)?test$/.test(word))) return 'test';
  return words.some((word) => /^(dev|valid|validation)$/.test(word)) ? 'dev' : 'train';
}

/** The files chosen for an import, their preview, and what the user has settled about them. */
export function useImportDraft(): ImportDraft {
  const { client, orpc, upload } = useApi();
  const files = shallowRef<Required<ImportFile>[]>([]);
  const uploads = ref(0);
  const content = ref('pairs');
  const combined = ref(true);
  const whole = ref<Destination>({ name: '', role: 'train', included: true });
  const destinations = ref<Record<string, Destination>>({});
  const choicesBySource = shallowRef<Record<string, ReadChoices>>({});

  const request = computed((): PreviewRequest => ({
    files: files.value,
    dictionary: content.value === 'dictionary',
    mono: ['pairs', 'dictionary'].includes(content.value) ? undefined : content.value,
    choices: {},
    choicesBySource: choicesBySource.value,
  }));
  const preview = useQuery(
    computed(() =>
      orpc.exchange.preview.queryOptions({
        input: request.value,
        enabled: files.value.length > 0,
        placeholderData: keepPreviousData,
        gcTime: 0,
        meta: { inline: true },
      }),
    ),
  );
  const corpora = useQuery(orpc.corpus.list.queryOptions());
  const shown = computed(() =>
    files.value.length > 0 && !preview.error.value ? preview.data.value : undefined,
  );
  const sources = computed(() => shown.value?.sources ?? []);

  function suggestDestinations(): void {
    const taken = new Set(corpora.data.value?.map(({ name }) => name.toLowerCase()));
    const unique = (name: string): string => {
      let free = name;
      for (let number = 2; taken.has(free.toLowerCase()); number++) free = `${name} ${number}`;
      return free;
    };
    const [first] = sources.value;
    if (!first) return;
    const folder = /^([^/]+?)(\.zip)?\//.exec(first.files[0])?.[1];
    const role = sources.value.length === 1 ? suggestRole(first.suggestedName) : 'train';
    whole.value = { name: unique(folder ?? first.suggestedName), role, included: true };
    destinations.value = {};
    for (const { key, suggestedName, failure } of sources.value) {
      const name = unique(suggestedName);
      taken.add(name.toLowerCase());
      destinations.value[key] = {
        name,
        role: suggestRole(suggestedName),
        included: !failure || sources.value.length === 1,
      };
    }
    // A test set must not vanish into the training text beside it.
    combined.value =
      sources.value.length === 1 ||
      Object.values(destinations.value).every((one) => one.role === 'train');
  }
  watch(() => sources.value.map(({ key }) => key).join('\n'), suggestDestinations, {
    flush: 'sync',
  });

  const requests = computed((): ImportRequest[] => {
    const included = sources.value.filter(({ key }) => destinations.value[key]?.included);
    if (included.length === 0 || included.some(({ failure }) => failure)) return [];
    const groups = combined.value ? [included] : included.map((source) => [source]);
    return groups.map((group) => {
      const { name, role } = combined.value ? whole.value : destinations.value[group[0].key];
      return {
        ...request.value,
        name,
        role: group[0].kind === 'mono' ? 'train' : role,
        only: group.map(({ key }) => key),
      };
    });
  });

  async function add(chosen: ChosenFile[]): Promise<void> {
    uploads.value++;
    const added: Required<ImportFile>[] = [];
    try {
      for (const { file, name } of chosen) added.push({ path: await upload(file), name });
    } finally {
      // A file that is chosen again, perhaps after a repair, replaces its earlier copy.
      // Beside a lone plain file, though, its namesake is the translation from another folder.
      const lone = files.value.length === 1 && (formatOf(files.value[0].name) ?? 'text') === 'text';
      const replaced = lone
        ? []
        : files.value.filter(({ name }) => added.some((file) => file.name === name));
      files.value = [...files.value.filter((file) => !replaced.includes(file)), ...added];
      uploads.value--;
      await client.exchange.discard({ paths: replaced.map(({ path }) => path) });
    }
  }

  function choose(key: string, choices: ReadChoices): void {
    choicesBySource.value = {
      ...choicesBySource.value,
      [key]: { ...choicesBySource.value[key], ...choices },
    };
    destinations.value[key].included = true;
  }

  async function clear(keep: unknown[] = []): Promise<void> {
    const paths = files.value.map(({ path }) => path).filter((path) => !keep.includes(path));
    [files.value, content.value, choicesBySource.value] = [[], 'pairs', {}];
    if (paths.length > 0) await client.exchange.discard({ paths });
  }

  return reactive({
    files,
    content,
    combined,
    whole,
    destinations,
    sources,
    ignored: computed(() => shown.value?.ignored ?? []),
    previewError: computed(() => (files.value.length > 0 ? preview.error.value : null)),
    reading: computed(
      () =>
        uploads.value > 0 ||
        (files.value.length > 0 && (preview.isPlaceholderData.value || preview.isPending.value)),
    ),
    requests,
    add,
    choose,
    clear,
  });
}
