import { PairIndex } from '../pair-index';
import { FIRST_PIECE } from './vocabulary';

const ROOT = -1;

/** Finds the pieces that begin at a place in a word. */
export class PieceTrie {
  private readonly nodes = new PairIndex();
  /** By node; 0 where no piece ends. */
  private readonly ids: number[] = [];

  constructor(pieces: string[]) {
    pieces.forEach((piece, index) => {
      let node = ROOT;
      for (const character of piece) {
        node = this.nodes.add(node, character.codePointAt(0));
        this.ids[node] ??= 0;
      }
      this.ids[node] = FIRST_PIECE + index;
    });
  }

  /** Calls `found` for each piece at `start`, shortest first. */
  match(characters: string[], start: number, found: (id: number, end: number) => void): void {
    let node = ROOT;
    for (let at = start; at < characters.length; at++) {
      node = this.nodes.find(node, characters[at].codePointAt(0));
      if (node < 0) return;
      if (this.ids[node]) found(this.ids[node], at + 1);
    }
  }
}
