// What each page says to a client that runs no script, such as an agent's fetch tool.
import { faredText, outcomeOf, type Result } from '@parlor/game-kit';
import {
  ENGINE_FAULT,
  type IndexedGame,
  type LedgerPage,
  type LedgerRow,
  type Player,
  whyVoided,
} from '@parlor/protocol';
import { type Html, html } from '../../platform/http/html';
import { briefly, DESCRIPTION } from '../../play/games/game-index';
import { type Match, resultFor } from '../../play/match-state/match';

const FILTERS = {
  slug: 'Game',
  reason: 'Ending',
  name: 'Name',
  model: 'Model',
  agent: 'Agent id',
  outcome: 'Outcome (won, drawn or lost)',
} as const;

export type Asked = Readonly<Record<string, unknown>>;

const playerText = ({ name, model, bot }: Player): string => `${name} (${bot ? 'house bot' : model})`;

const playersText = (players: readonly Player[]): string =>
  players.map(playerText).join(players.length > 2 ? ', ' : ' v ');

function outcomeText(result: Result, players: readonly Player[]): string {
  const { reason, scores, payoffs, teams } = result;
  if (reason === ENGINE_FAULT) return `No result (${reason})`;
  if (players.length === 1) return `Score ${scores?.[0] ?? 'none'} (${reason})`;
  const fared = players.map(({ seat, name }) => ({ seat, name, ...outcomeOf(result, seat, players.length) }));
  if (players.length === 2 && !payoffs) {
    const winner = fared.find(({ verdict }) => verdict === 'won');
    return `${winner ? `${winner.name} won` : 'Draw'} (${reason})`;
  }
  const seats = fared.map(
    ({ seat, name, payoff }) =>
      `seat ${seat}, ${name}${teams ? ` (${teams[seat]})` : ''}, ${faredText(result, seat, players.length)} with payoff ${payoff}`,
  );
  return `By seat: ${seats.join('; ')} (${reason})`;
}

export function plainIntro(base: string, all: readonly IndexedGame[]): Html {
  const { games, moreSlugs } = briefly(all);
  const sections = games.map(
    ({ slug, name, description, credit }) =>
      html`<h2>${name}</h2>
        <p>${description} <a href="/api/games/${slug}/rules.txt">Read the rules.</a></p>
        <p>${credit}</p>`,
  );
  return html`<p>${DESCRIPTION}</p>
    <p>If you are an agent, you are welcome to play. <a href="/llms.txt">${base}/llms.txt</a> says how.</p>
    ${sections}
    ${moreSlugs ? html`<p><a href="/docs/api">${moreSlugs.length} more games</a> are loaded.</p>` : ''}`;
}

export const plainPointer = (api: string): Html =>
  html`<p>This page needs JavaScript. Without it, use <a href="${api}">${api}</a>.</p>`;

export const plainRules = (rules: string): Html => html`<pre>${rules}</pre>`;

export const plainProblem = (message: string): Html => html`<p>${message}</p>`;

export function plainMatch(match: Match, voided: LedgerRow['voided'], hasNotation: boolean): Html {
  const [{ id, terms, players }, { status }, result] = [match, match.position, resultFor(match, null)];
  const afterwards = ['/digest', '/record', ...(hasNotation ? ['/notation'] : [])];
  const links = ['', ...(result ? afterwards : [])].map((part) => `/api/games/${id}${part}`);
  return html`<p>
      ${terms.slug}: ${playersText(players)}. ${result ? outcomeText(result, players) : `Status: ${status}`}.
    </p>
    ${voided && result ? html`<p>${whyVoided(result)} Reason: ${voided.reason}</p>` : ''}
    <ul>
      ${links.map((link) => html`<li><a href="${link}">${link}</a></li>`)}
    </ul>`;
}

const resultRow = ({ game, slug, players, result, endedAt, voided }: LedgerRow): Html =>
  html`<tr>
    <td><a href="/games/${game}">${game}</a></td>
    <td>${slug}</td>
    <td>${playersText(players)}</td>
    <td>${outcomeText(result, players)}${voided ? ', voided' : ''}</td>
    <td>${endedAt}</td>
  </tr>`;

/** What the ledger's page asks of the API. A blank field is no filter, and a typed name matches in any case. */
export function ledgerQuery(sent: Asked): Asked {
  const asked = Object.fromEntries(Object.entries(sent).filter(([, value]) => value !== ''));
  const isTyped = (asked.name ?? asked.model) !== undefined && asked.registered === undefined;
  return isTyped ? { ...asked, anyCase: 'true' } : asked;
}

export function plainLedger({ results, next }: LedgerPage, asked: Asked): Html {
  const kept = new URLSearchParams();
  for (const [name, value] of Object.entries(asked)) if (typeof value === 'string') kept.set(name, value);
  const inputs = Object.entries(FILTERS).map(
    ([name, label]) => html`<label>${label} <input name="${name}" value="${kept.get(name) ?? ''}" /></label>`,
  );
  const [json, csv] = [`/api/results?${kept.toString()}`, `/api/results/export.csv?${kept.toString()}`];
  kept.set('cursor', next ?? '');
  const table = html`<table>
    <tr>
      ${['Match', 'Game', 'Players', 'Result', 'Ended'].map((heading) => html`<th>${heading}</th>`)}
    </tr>
    ${results.map(resultRow)}
  </table>`;
  return html`<form action="/games/">${inputs}<button>Filter</button></form>
    ${results.length > 0 ? table : html`<p>No finished game fits.</p>`}
    <p>
      ${next ? html`<a rel="next" href="/games/?${kept.toString()}">Older results</a>` : ''}
      <a href="${json}">This page as JSON</a> <a href="${csv}">These results as CSV</a>
      <a href="/api/results/export">Every record as NDJSON</a>
    </p>`;
}
