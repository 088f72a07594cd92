import { inputName, type Input } from './bytes';
import { limitExceeded, LIMITS } from './limits';
import { decodeText } from './text';

/**
 * Streams lines in batches, each as soon as it has arrived. LF and CRLF end a line. CR alone does
 * so only in a file without LF: elsewhere it is text, like U+2028, so that no line shifts.
 */
export async function* readLines(
  input: Input,
  name = inputName(input),
  encoding?: string,
): AsyncGenerator<string[]> {
  let ending: '\n' | '\r' | undefined;
  let rest = '';
  let count = 0;
  const checkLength = (line: string, number: number): void => {
    if (line.length <= LIMITS.lineLength) return;
    throw limitExceeded(`${name}, line ${number},`, 'characters in a line', LIMITS.lineLength);
  };
  const finish = (lines: string[]): string[] =>
    lines.map((line) => {
      checkLength(line, ++count);
      let end = line.length;
      while (line.charCodeAt(end - 1) === 13) end--;
      return end < line.length ? line.slice(0, end) : line;
    });

  for await (const text of decodeText(input, { name, encoding })) {
    rest += text;
    if (!ending && text.includes('\n')) ending = '\n';
    if (!ending && rest.length > LIMITS.lineLength) ending = '\r';
    if (!ending) continue;
    const lines = rest.split(ending);
    rest = lines.pop() ?? '';
    if (lines.length > 0) yield finish(lines);
    checkLength(rest, count + 1);
  }
  if (rest) yield finish(ending ? [rest] : rest.replace(/\r$/, '').split('\r'));
}

export async function readAllLines(input: Input, name?: string): Promise<string[]> {
  const all: string[] = [];
  for await (const lines of readLines(input, name)) for (const line of lines) all.push(line);
  return all;
}
