import MarkdownIt from 'markdown-it';
import type { Paragraph, Source } from './document';
import { htmlParagraphs } from './html';
import { readWhole } from './text';

const FRONT_MATTER = /^--- *[\r\n]+[\w-]+:[^]*?[\r\n](?:---|\.\.\.) *[\r\n]/;
const FOOTNOTE_MARK = /\[\^[^\]\s]{1,40}\]:?/g;

export async function readMarkdown(source: Source): Promise<Paragraph[]> {
  const text = await readWhole(source);
  const prose = text.replace(FRONT_MATTER, '').replace(FOOTNOTE_MARK, '').replaceAll('\0', '');
  return htmlParagraphs(new MarkdownIt({ html: true }).render(prose), source);
}
