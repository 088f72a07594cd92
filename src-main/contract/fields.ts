import * as z from 'zod';

function isLanguageTag(tag: string): boolean {
  try {
    return /^[a-z]{2,3}(-|$)/.test(Intl.getCanonicalLocales(tag)[0]);
  } catch {
    return false;
  }
}

export const languageTag = z
  .string()
  .trim()
  .refine(isLanguageTag, 'must be a BCP 47 language tag, such as en, ne or ckb')
  // Intl would also replace codes (kmr by ku, tl by fil), which users do not expect.
  .overwrite((tag) => tag.replace(/^[^-]+/, (language) => language.toLowerCase()));

/** Model names become folder names, so every name must be one on every system. */
export const itemName = z
  .string()
  .trim()
  .normalize('NFC')
  .min(1, 'must not be empty')
  .max(80, 'must have at most 80 characters')
  .regex(/^[^\\/:*?"<>|\p{Cc}]*$/u, 'must not contain \\ / : * ? " < > or |')
  .regex(/^(?!\.)(?!.*\.$)/, 'must not start or end with a full stop')
  .regex(/^(?!(con|prn|aux|nul|com\d|lpt\d)(\.|$))/i, 'is reserved on Windows');

export const rowId = z.int().nonnegative();
