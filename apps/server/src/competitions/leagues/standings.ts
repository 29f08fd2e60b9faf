import { type CompetitionRow, playerOf, sidesOf } from '../director/competition';

/** By side. A bot may enter twice, and redaction can make two names alike. */
export function playerNames(row: CompetitionRow): string[] {
  const names = new Set<string>();
  for (const { name } of sidesOf(row).map(playerOf)) {
    let unique = name;
    for (let count = 2; names.has(unique); count++) unique = `${name} (${count})`;
    names.add(unique);
  }
  return [...names];
}
