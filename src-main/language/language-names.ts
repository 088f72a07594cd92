export function nameOf(tag: string, inLanguage = 'en'): string | undefined {
  return new Intl.DisplayNames(inLanguage, { type: 'language', fallback: 'none' }).of(tag);
}

export function languageName(tag: string): string {
  return nameOf(tag) ?? tag;
}
