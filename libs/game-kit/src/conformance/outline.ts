import { critiquesOf, unlinked } from '../critiques';
import type { Playthrough } from '../game';
import { type Outline, outlineOf } from '../outline';
import { show } from './json';
import { Fault } from './report';
import type { Trial } from './trial';

const LONGEST = { name: 80, title: 40, line: 300 };

function checkText(what: string, text: string, longest: number): void {
  if (text.trim() === '') throw new Fault('outline', `${what} is empty.`);
  if (text.length > longest || text.includes('\n'))
    throw new Fault('outline', `${what} is not one line of up to ${longest} characters: ${show(text)}.`);
}

/** Gives the outline, to be compared with another. */
export function checkOutline({ game, moves, setup }: Trial, match: Playthrough): Outline {
  const outline = outlineOf(game, match.start, moves, setup.seats);
  for (const [place, name] of outline.moveNames.entries())
    if (name !== null) checkText(`The name of move ${place + 1}`, name, LONGEST.name);
  const titles = new Set<string>();
  for (const { title, line, from } of outline.chapters) {
    checkText(`The title of the chapter from move ${from}`, title, LONGEST.title);
    checkText(`The line of ${show(title)}`, line, LONGEST.line);
    if (titles.has(title))
      throw new Fault('outline', `The chapter ${show(title)} begins again at move ${from}.`);
    titles.add(title);
  }
  return outline;
}

/** Citing adds links, and changes no word. */
export function checkCitations({ game, moves }: Trial, match: Playthrough): void {
  for (const [seat, { critique }] of critiquesOf(game, match, moves).entries()) {
    if (critique !== game.critique?.(match, seat, unlinked))
      throw new Fault('review', `Seat ${seat}'s critique reads otherwise with cite: ${show(critique)}.`);
  }
}
