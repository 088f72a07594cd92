import { useEventListener } from '@vueuse/core';
import { shallowRef, type Ref } from 'vue';

/** `name` is the path within a dropped folder. */
export interface ChosenFile {
  file: File;
  name: string;
}

async function filesIn(entry: FileSystemEntry): Promise<ChosenFile[]> {
  if (entry.isFile) {
    const file = await new Promise<File>((resolve, reject) =>
      (entry as FileSystemFileEntry).file(resolve, reject),
    );
    return [{ file, name: entry.fullPath.replace(/^\//, '') }];
  }
  const reader = (entry as FileSystemDirectoryEntry).createReader();
  const found: ChosenFile[] = [];
  // The browser hands over a folder's entries a hundred at a time.
  for (;;) {
    const entries = await new Promise<FileSystemEntry[]>((resolve, reject) =>
      reader.readEntries(resolve, reject),
    );
    if (entries.length === 0)
      return found.sort((a, b) => a.name.localeCompare(b.name, 'en', { numeric: true }));
    for (const child of entries)
      if (!child.name.startsWith('.')) found.push(...(await filesIn(child)));
  }
}

async function droppedFiles({ items }: DataTransfer): Promise<ChosenFile[]> {
  // The items are gone once the event is over, so all are taken before the first await.
  const reads = [...items].map((item) => {
    const [entry, file] = [item.webkitGetAsEntry(), item.getAsFile()];
    if (entry?.isDirectory) return filesIn(entry);
    return file ? [{ file, name: file.name }] : [];
  });
  return (await Promise.all(reads)).flat();
}

/** Takes files and folders dropped anywhere on the window. Says whether some are hovering. */
export function useWindowDrop(
  take: (files: Promise<ChosenFile[]>) => void,
): Readonly<Ref<boolean>> {
  const hovering = shallowRef(false);
  const listen = (
    type: 'dragover' | 'dragleave' | 'drop',
    handle: (event: DragEvent, data: DataTransfer) => void,
  ): void =>
    void useEventListener(
      window,
      type,
      (event) => {
        if (!event.dataTransfer?.types.includes('Files')) return;
        event.preventDefault();
        event.stopImmediatePropagation();
        handle(event, event.dataTransfer);
      },
      { capture: true },
    );
  listen('dragover', () => (hovering.value = true));
  listen('dragleave', ({ relatedTarget }) => (hovering.value = relatedTarget !== null));
  listen('drop', (_, data) => {
    hovering.value = false;
    take(droppedFiles(data));
  });
  return hovering;
}
