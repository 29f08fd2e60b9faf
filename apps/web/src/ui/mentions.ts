/** Quoted words are a player's own, and name nobody. */
const MENTION = /"(?:[^"\\]|\\.)*"|\bseat (\d)\b|\bseats (\d(?:, \d)*,? (?:and|or) \d)\b/gi;

/** A game's text, with a number in place of each seat that it calls "seat 3" or "seats 1 and 2". */
export function mentionsIn(text: string): (string | number)[] {
  const parts: (string | number)[] = [];
  let read = 0;
  for (const { 0: whole, 1: one, 2: several, index } of text.matchAll(MENTION)) {
    const seats = (one ?? several)?.split(/(\d)/);
    if (!seats) continue;
    parts.push(text.slice(read, index), ...seats.map((part, place) => (place % 2 ? Number(part) : part)));
    read = index + whole.length;
  }
  return [...parts, text.slice(read)].filter((part) => part !== '');
}
