/** How a typist enters Nepali in Preeti: the inverse of the product's table, written apart. */
const pairs = (list: string) =>
  new Map(list.split(/\s+/).map((pair) => pair.split('→') as [string, string]));

const WHOLE = pairs(`क्ष→If ज्ञ→1 त्र→q त्त→Q द्ध→4 द्द→2 द्य→B श्र→> क्र→qm क्त→Qm द्व→å ट्ट→§ ङ्ग→Ë
  क→s ख→v ग→u घ→3 ङ→ª च→r छ→5 ज→h झ→em ञ→\` ट→6 ठ→7 ड→8 ढ→9 ण→0f त→t थ→y द→b ध→w न→g प→k फ→km
  ब→a भ→e म→d य→o र→/ ल→n व→j श→z ष→if स→; ह→x`);
const HALF = pairs(`क्ष→I क→S ख→V ग→U घ→£ च→R ज→H ञ→~ ण→0 त→T थ→Y ध→W न→G प→K ब→A भ→E म→D ल→N व→J
  श→Z ष→i स→:`);
const OTHER = pairs(`अ→c आ→cf इ→O ई→O{ उ→p ऊ→pm ऋ→C ए→P ऐ→P] ओ→cf] औ→cf} ा→f ी→L ु→' ू→" ृ→[ े→] ै→}
  ो→f] ौ→f} ं→+ ँ→F ः→M ्→\\ ।→. ?→< (→- )→_ .→= ०→) १→! २→@ ३→# ४→$ ५→% ६→^ ७→& ८→* ९→(`);
const LETTER = new RegExp(`(${[...WHOLE.keys()].join('|')})(्र(?!्)|्)?`, 'g');
const SYLLABLE = /(र्(?=[क-ह]))?((?:[क-ह]्)*[क-ह])(ि?)([ाी-ौ]?)|[^]/g;

export function typeInPreeti(text: string) {
  return text.replace(SYLLABLE, (whole, reph?: string, cluster?: string, i?: string, sign = '') => {
    if (!cluster) return OTHER.get(whole) ?? whole;
    const keys = cluster.replace(LETTER, (_, letter: string, joint?: string) => {
      if (joint === '्') return HALF.get(letter) ?? `${WHOLE.get(letter)}\\`;
      return WHOLE.get(letter) + (joint ? '|' : '');
    });
    return (i ? 'l' : '') + keys.replace(/्/g, '\\') + (OTHER.get(sign) ?? '') + (reph ? '{' : '');
  });
}
