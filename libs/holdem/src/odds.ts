// What a seat can tell of its hand from its own cards and the board. `equity.ts` is for hands that are all known.
import type { Random } from '@parlor/game-kit';
import { type Card, deckWithout } from './cards';
import { codesOf, rankOfCodes } from './ranking';

const SHUFFLES = 16;

/** The shares of an opponent's possible hole cards that a hand beats, ties with and loses to. */
export interface Standing {
  readonly beats: number;
  readonly ties: number;
  readonly losesTo: number;
}

function standingOf(hole: readonly number[], board: readonly number[], unseen: readonly number[]): Standing {
  const own = rankOfCodes([...hole, ...board]);
  const theirs = [0, 0, ...board];
  let [beats, ties, pairs] = [0, 0, 0];
  unseen.forEach((first, at) => {
    theirs[0] = first;
    for (const second of unseen.slice(at + 1)) {
      theirs[1] = second;
      const rank = rankOfCodes(theirs);
      pairs++;
      if (rank > own) beats++;
      if (rank === own) ties++;
    }
  });
  return { beats: beats / pairs, ties: ties / pairs, losesTo: (pairs - beats - ties) / pairs };
}

/**
 * Exactly, against one opponent, on a board of three cards or more. Null as soon as some way to finish the board
 * fails `holds`, and otherwise the standing on the board with the most ties.
 */
export function standingIf(
  holds: (standing: Standing) => boolean,
  hole: readonly Card[],
  board: readonly Card[],
): Standing | null {
  const own = codesOf(hole);
  const search = (shown: readonly number[], unseen: readonly number[], from: number): Standing | null => {
    if (shown.length === 5) {
      const standing = standingOf(own, shown, unseen);
      return holds(standing) ? standing : null;
    }
    let closest: Standing = { beats: 1, ties: 0, losesTo: 0 };
    for (let at = from; at < unseen.length; at++) {
      const standing = search([...shown, unseen[at] as number], unseen.toSpliced(at, 1), at);
      if (!standing) return null;
      if (standing.ties > closest.ties) closest = standing;
    }
    return closest;
  };
  return search(codesOf(board), codesOf(deckWithout([...hole, ...board])), 0);
}

/** The mean share of a showdown against so many random hands. Each shuffle is dealt from every one of its cards. */
export function equityAgainst(
  rivals: number,
  hole: readonly Card[],
  board: readonly Card[],
  random: Random,
): number {
  const [own, shown, unseen] = [codesOf(hole), codesOf(board), codesOf(deckWithout([...hole, ...board]))];
  const missing = 5 - board.length;
  let won = 0;
  for (let shuffle = 0; shuffle < SHUFFLES; shuffle++) {
    const deck = random.shuffle(unseen);
    const twice = [...deck, ...deck];
    for (let top = 0; top < deck.length; top++) {
      const seven = [...own, ...shown, ...twice.slice(top, top + missing)];
      const rank = rankOfCodes(seven);
      let sharers = 1;
      for (let rival = 0; rival < rivals && sharers < Infinity; rival++) {
        seven[0] = twice[top + missing + 2 * rival] as number;
        seven[1] = twice[top + missing + 2 * rival + 1] as number;
        const theirs = rankOfCodes(seven);
        if (theirs <= rank) sharers = theirs < rank ? Infinity : sharers + 1;
      }
      won += 1 / sharers;
    }
  }
  return won / SHUFFLES / unseen.length;
}
