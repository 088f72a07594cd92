import type { ChosenFile } from '#renderer/features/exchange/dropped-files.ts';

/** A file of the user's, or one that the core already has from an import that it refused. */
export type ChosenDocument = ChosenFile | { name: string; path: string };

/** The name of the folder, or of the first file without its endings. */
export function suggestName(documents: ChosenDocument[]): string {
  return documents[0]?.name.split('/')[0].replace(/(?<=.)(\.[a-z][a-z-]{1,5})+$/i, '') ?? '';
}
