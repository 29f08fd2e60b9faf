import type { LeagueAdditions, LeagueSide } from '@parlor/client';
import type { ResumeFile } from '@parlor/runner';
import type { Lineup } from './lineup';

type Aims = Pick<LeagueAdditions, 'margin' | 'anchor' | 'gate' | 'ladder' | 'luck'>;

/** What the league is to find out. The arena may know an entrant or a house bot by another name than the file's. */
export async function aimsOf(lineup: Lineup, organiser: LeagueSide, resume: ResumeFile): Promise<Aims> {
  const { file, gate, ladder, luck } = lineup;
  const { players } = await organiser.view();
  const inArena = (name: string): string =>
    players[
      [...resume.saved.players, ...resume.saved.entrants].find((entered) => entered.name === name)?.side ?? -1
    ]?.name ?? name;
  return {
    ...(file.margin !== undefined && { margin: file.margin }),
    ...(file.anchor !== undefined && { anchor: inArena(file.anchor) }),
    ...(gate && { gate: { ...gate, name: inArena(gate.name), opponent: inArena(gate.opponent) } }),
    ...(ladder && { ladder }),
    ...(luck === false && { luck }),
  };
}
