import type { Placement } from '@parlor/protocol';
import { beyondText, ELO } from '@parlor/ratings/wording';
import type { ReactNode } from 'react';
import { useGames } from '../api/games';
import { figure, rounded } from '../ui/format';
import { Section } from '../ui/page';
import { Plot, type PlotRow } from '../ui/plot';

export const SCALE_NOTE =
  'The house bots and their slipping forms are rungs of measured strength, with careful at 1000. The overall rating is the mean over the games. An interval includes the error of the scale itself.';

/** One player's rating in each game. */
export function PlacementTable({ placement: { overall, games } }: { placement: Placement }): ReactNode {
  const known = useGames();
  const titleOf = (slug: string): string => known.find((game) => game.slug === slug)?.name ?? slug;
  const rowOf = (name: string, rated: Placement['overall'], cells: ReactNode[]): PlotRow[] =>
    rated
      ? [{ key: name, rank: null, name, value: rated.rating, low: rated.low, high: rated.high, cells }]
      : [];
  const rows = [
    ...rowOf('Overall', games.length > 1 ? overall : null, [
      figure(games.reduce((sum, it) => sum + it.games, 0)),
    ]),
    ...games.flatMap(({ slug, rated, games: played, met }) =>
      rowOf(titleOf(slug), rated, [figure(played), met.map(({ rung }) => rung).join(', ')]),
    ),
  ];
  const unrated = games.filter(({ rated }) => !rated).map(({ slug }) => titleOf(slug));
  const notes = [
    ...games.map((game) => beyondText(game, titleOf(game.slug))),
    unrated.length > 0 && `Too few games so far: ${unrated.join(', ')}.`,
    SCALE_NOTE,
  ];
  return (
    <Section title="Rating" aside={<span className="soft">On the house scale, with 95% intervals.</span>}>
      {rows.length > 0 && (
        <Plot
          label="Rating"
          heading="Game"
          measure="Rating"
          rows={rows}
          unit={ELO}
          tick={rounded}
          holding={[1000]}
          columns={['Games', 'Against']}
        />
      )}
      <p className="small soft">{notes.filter(Boolean).join(' ')}</p>
    </Section>
  );
}
