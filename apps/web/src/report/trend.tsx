import type { TrendIndex } from '@parlor/protocol';
import { ELO, placementText } from '@parlor/ratings/wording';
import type { ReactNode } from 'react';
import { GamesContext } from '../api/games';
import icon from '../icon.svg';
import { Notices } from '../league/notices';
import { PlacementTable } from '../league/placement';
import { isolated } from '../league/words';
import { counted, figure, rounded } from '../ui/format';
import { Page, Section } from '../ui/page';
import { Plot } from '../ui/plot';
import { costText } from '../ui/usage';
import { TrendChart } from './trend-chart';

type Checkpoint = TrendIndex['checkpoints'][number];

const scalesOf = ({ scales }: Checkpoint): string => Object.entries(scales).sort().join();

/** Ratings compare only on one scale, and overall ones only over the same games. The latest player's are drawn. */
function Trends({
  index: { checkpoints, games },
  latest,
}: {
  index: TrendIndex;
  latest: Checkpoint;
}): ReactNode {
  const slugs = [...new Set(checkpoints.toReversed().flatMap(({ scales }) => Object.keys(scales)))];
  const overall = checkpoints.map((it) => ({
    ...it,
    rated: scalesOf(it) === scalesOf(latest) ? it.overall : null,
  }));
  const apart = overall.filter((it) => it.overall && !it.rated).map(({ name }) => isolated(name));
  const pointsIn = (slug: string): Parameters<typeof TrendChart>[0]['points'] => {
    const scale = checkpoints.findLast(({ scales }) => scales[slug])?.scales[slug];
    return checkpoints.map(({ name, scales, games: own }) => ({
      name,
      rated: (scales[slug] === scale && own.find((game) => game.slug === slug)?.rated) || null,
    }));
  };
  return (
    <Section title="Trend" aside={<span className="soft">From the earliest, with 95% intervals.</span>}>
      <TrendChart title="Overall" points={overall} isLarge />
      {slugs.length > 1 && (
        <div className="trends">
          {slugs.map((slug) => (
            <TrendChart
              key={slug}
              title={games.find((game) => game.slug === slug)?.name ?? slug}
              points={pointsIn(slug)}
            />
          ))}
        </div>
      )}
      <p className="small soft">
        The dashed line is the house bot careful. Where intervals overlap, a rise or a fall may be chance.
        {apart.length > 0 &&
          ` Left out of the overall trend, for other games or another scale: ${apart.join(', ')}.`}
      </p>
    </Section>
  );
}

function Players({ checkpoints }: Pick<TrendIndex, 'checkpoints'>): ReactNode {
  const linkTo = ({ name, page }: Checkpoint): ReactNode => (
    <a href={page}>
      <bdi>{name}</bdi>
    </a>
  );
  const rows = checkpoints.flatMap((it, place) => {
    if (!it.overall) return [];
    const { rating: value, low, high } = it.overall;
    const played = figure(it.games.reduce((sum, { games }) => sum + games, 0));
    const cells = [it.began.slice(0, 10), played, costText(it.spent)];
    const note = scalesOf(it) !== scalesOf(checkpoints.at(-1) ?? it) && (
      <small>on {counted(it.games.length, 'game')}, apart</small>
    );
    const name = (
      <>
        {linkTo(it)} <span className="small soft">point {place + 1}</span>
      </>
    );
    return { key: it.name, rank: null, name, value, low, high, cells, note };
  });
  return (
    <Section
      title="Players"
      aside={<span className="soft">Numbered as in the charts. Each has a page with its games.</span>}
    >
      {rows.length > 0 && (
        <Plot
          label="Players"
          heading="Player"
          measure="Overall"
          rows={rows}
          unit={ELO}
          tick={rounded}
          columns={['Begun', 'Games', ...(checkpoints.some(({ spent }) => spent > 0) ? ['Cost'] : [])]}
        />
      )}
      {checkpoints
        .filter(({ overall }) => !overall)
        .map((it) => (
          <p key={it.name}>{linkTo(it)} has played too few games for a rating.</p>
        ))}
    </Section>
  );
}

/** The report of `parlor rate`. */
export function Trend({ index }: { index: TrendIndex }): ReactNode {
  const { checkpoints, games, version } = index;
  const latest = checkpoints.at(-1) as Checkpoint;
  const toGames = (
    <a className="button" href={`${latest.page}#/games`}>
      Replay its games
    </a>
  );
  return (
    <GamesContext value={games}>
      <header className="masthead report-masthead">
        <span className="brand">
          <img src={icon} alt="" width="28" height="28" />
          Parlor
        </span>
      </header>
      <main id="main">
        <Page title="Ratings" lead={placementText(latest, isolated)} aside={toGames}>
          <Notices notices={latest.notices} warnings={latest.warnings} />
          <PlacementTable placement={latest} />
          {checkpoints.length > 1 && <Trends index={index} latest={latest} />}
          <Players checkpoints={checkpoints} />
        </Page>
      </main>
      <footer className="footer">
        <span>Made with Parlor {version}.</span>
      </footer>
    </GamesContext>
  );
}
