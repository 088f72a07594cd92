const RIGHT_TO_LEFT =
  /[\p{sc=Arabic}\p{sc=Hebrew}\p{sc=Syriac}\p{sc=Thaana}\p{sc=Nko}\p{sc=Adlam}\p{sc=Rohg}\p{sc=Mandaic}\p{sc=Samaritan}]/u;
const RIGHT_TO_LEFT_SCRIPTS = /^(Arab|Aran|Hebr|Syr.|Thaa|Nkoo|Adlm|Rohg|Mand|Samr)$/;

/**
 * The language's usual direction, so that a Sorani sentence may begin with a Latin name. Many
 * languages have two scripts, so text with no right-to-left letter in it is left to right.
 */
export function textDirection(tag: string, text = ''): 'ltr' | 'rtl' | 'auto' {
  const hasRightToLeft = RIGHT_TO_LEFT.test(text);
  if (!hasRightToLeft && /\p{L}/u.test(text)) return 'ltr';
  const { script = '' } = new Intl.Locale(tag).maximize();
  if (RIGHT_TO_LEFT_SCRIPTS.test(script)) return 'rtl';
  return hasRightToLeft || !script ? 'auto' : 'ltr';
}
