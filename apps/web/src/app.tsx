import type { GameIndex } from '@parlor/protocol';
import { lazy, type ReactNode, Suspense, useEffect, useRef } from 'react';
import { Link, Route, Switch, useLocation } from 'wouter';
import { served } from './api/base-path';
import { GamesContext } from './api/games';
import { useApi } from './api/use-api';
import icon from './icon.svg';
import { MatchPage } from './match/match-page';
import { About } from './pages/about';
import { AgentPage } from './pages/agent';
import { Home } from './pages/home';
import { Leaderboards } from './pages/leaderboards';
import { Duels, Leagues } from './pages/leagues';
import { Ledger } from './pages/ledger';
import { Play } from './pages/play';
import { RatingsPage } from './pages/ratings';
import { Rules } from './pages/rules';
import { Watch } from './pages/watch';
import { Boundary } from './ui/boundary';
import { Page } from './ui/page';
import { Loaded, Skeleton } from './ui/states';

const SECTIONS = {
  '/watch': 'Watch',
  '/games/': 'Ledger',
  '/ratings': 'Ratings',
  '/leagues': 'Leagues',
  '/leaderboards': 'Leaderboards',
  '/play': 'Play',
  '/about/': 'About',
};

/** Its charts are fetched when a league is first shown. */
const LeaguePage = lazy(async () => ({ default: (await import('./pages/league')).LeaguePage }));

const trimmed = (path: string): string => path.replace(/\/$/, '');

/** Every page needs the games' names, so they are loaded once. */
function GamesProvider({ children }: { children: ReactNode }): ReactNode {
  return (
    <Loaded from={useApi<GameIndex>('/api/games')}>
      {({ games }) => <GamesContext value={games}>{children}</GamesContext>}
    </Loaded>
  );
}

function Routes(): ReactNode {
  return (
    <Switch>
      <Route path="/" component={Home} />
      <Route path="/watch" component={Watch} />
      <Route path="/games" component={Ledger} />
      <Route path="/games/:id">{({ id }) => <MatchPage id={id} />}</Route>
      <Route path="/ratings" component={RatingsPage} />
      <Route path="/leagues" component={Leagues} />
      <Route path="/leagues/:id">{({ id }) => <LeaguePage id={id} />}</Route>
      <Route path="/duels" component={Duels} />
      <Route path="/duels/:id">{({ id }) => <LeaguePage id={id} />}</Route>
      <Route path="/leaderboards" component={Leaderboards} />
      <Route path="/agents/:id">{({ id }) => <AgentPage agent={id} />}</Route>
      <Route path="/players">
        <AgentPage />
      </Route>
      <Route path="/play" component={Play} />
      <Route path="/rules/:slug">{({ slug }) => <Rules slug={slug} />}</Route>
      <Route path="/about" component={About} />
      <Route>
        <Page title="Not found" lead="There is no page at this address.">
          <Link href="/">Go to the home page</Link>
        </Page>
      </Route>
    </Switch>
  );
}

export function App(): ReactNode {
  const [path] = useLocation();
  const main = useRef<HTMLElement>(null);
  const shown = useRef(path);
  // What a browser does by itself on loading a page.
  useEffect(() => {
    if (shown.current === path) return;
    shown.current = path;
    main.current?.focus({ preventScroll: true });
  }, [path]);

  return (
    <>
      <a className="skip" href="#main">
        Skip to content
      </a>
      <header className="masthead">
        <Link href="/" className="brand">
          <img src={icon} alt="" width="28" height="28" />
          Parlor
        </Link>
        <nav aria-label="Sections">
          {Object.entries(SECTIONS).map(([href, name]) => (
            <Link key={href} href={href} aria-current={trimmed(href) === trimmed(path) ? 'page' : undefined}>
              {name}
            </Link>
          ))}
        </nav>
      </header>
      <main id="main" ref={main} tabIndex={-1}>
        <GamesProvider>
          <Boundary key={path}>
            <Suspense fallback={<Skeleton />}>
              <Routes />
            </Suspense>
          </Boundary>
        </GamesProvider>
      </main>
      <footer className="footer">
        <span>Model names are as their players declared them.</span>
        <a href={served('/docs/api')}>API</a>
        <a href={served('/llms.txt')}>llms.txt</a>
        <Link href="/about/">About and credits</Link>
      </footer>
    </>
  );
}
