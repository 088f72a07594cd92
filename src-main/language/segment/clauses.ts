const NUMBER = String.raw`\p{Nd}{1,3}\p{L}?(?:\.\p{Nd}{1,3}){0,5}`;
const ROMAN = '[ivx]{1,5}|[IVX]{1,5}';
const MARK = String.raw`(?:${NUMBER}|${ROMAN}|\p{L}\p{M}?\p{Nd}?)`;

/** `12.`, `१२.`, `3.1.`, `(a)`, `(क)`, `iv)`, `১।` */
export const CLAUSE_LABEL = String.raw`(?:\(${MARK}\)\.?|${MARK}[.)]|${NUMBER}।)`;

const STARTS = new RegExp(
  String.raw`^(?:${CLAUSE_LABEL}|\p{Nd}{1,2}(?:\.\p{Nd}{1,2}){2,5})(?:\s|$)`,
  'u',
);

export function startsWithClauseLabel(text: string): boolean {
  return STARTS.test(text);
}
