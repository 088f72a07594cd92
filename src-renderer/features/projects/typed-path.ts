/** A pasted path, without the quotation marks that Windows copies around it. */
export function typedPath(text: string): string {
  return text.trim().replace(/^"(.*)"$/, '$1');
}
