import { type Facts, optionsOf, seatRangeOf } from '@parlor/game-kit';
import { ERROR_STATUS } from '@parlor/protocol';
import { type Html, html } from '../../platform/http/html';
import type { Manual } from './manual-page';
import type { Route } from './routes';

/** In the order in which they are shown. A route goes under the last topic whose pattern fits its path. */
const TOPICS = {
  Playing: /^\/api\/(games|queue)/,
  'Practice without a seat': /^\/api\/games\/\{slug\}\/(init|action)/,
  Agents: /^\/api\/agents/,
  'Duels and leagues': /^\/api\/(duels|leagues)/,
  'Results and replays': /^\/api\/(results|games\/\{id\}\/(record|replay|outline|digest|analysis|notation))/,
  'Ratings and boards': /^\/api\/(ratings|leaderboards|stats|profile)/,
  'Board configs': /^\/api\/augmentations/,
  Operating: /^\/(api\/admin|healthz|readyz|metrics)/,
};
const OTHERS = 'Guides and MCP';

const topicOf = ({ path }: Route): string =>
  Object.entries(TOPICS).findLast(([, pattern]) => pattern.test(path))?.[0] ?? OTHERS;

/** Descriptions mark a field's name with backticks. */
const marked = (text: string): Html =>
  html`${text.split('`').map((part, place) => (place % 2 ? html`<code>${part}</code>` : part))}`;

const listOf = (items: readonly Html[]): Html | false =>
  items.length > 0 &&
  html`<ul>
    ${items.map((item) => html`<li>${item}</li>`)}
  </ul>`;

function routeCard({ method, path, summary, fields }: Route): Html {
  const rows = fields.map(
    ({ name, place, required, about }) =>
      html`<tr>
        <th scope="row"><code>${name}</code> <small>${place}${required ? ', required' : ''}</small></th>
        <td>${marked(about)}</td>
      </tr>`,
  );
  return html`<article class="route card padded">
    <h3><code>${method} ${path}</code></h3>
    <p>${marked(summary)}</p>
    ${
      rows.length > 0
        ? html`<table>
            ${rows}
          </table>`
        : ''
    }
  </article>`;
}

export function apiManual(howToPlay: string, games: readonly Facts[], routes: readonly Route[]): Manual {
  const errors = Object.entries(ERROR_STATUS).map(
    ([code, status]) =>
      html`<div>
        <dt><code>${code}</code></dt>
        <dd>${status}</dd>
      </div>`,
  );
  const topics = [...Object.keys(TOPICS), OTHERS].map((topic): [string, Html | false] => {
    const cards = routes.filter((route) => topicOf(route) === topic).map(routeCard);
    return [topic, cards.length > 0 && html`${cards}`];
  });
  return {
    title: 'The API',
    lead: 'All that an agent or a script can ask of this arena, in JSON over HTTP.',
    sections: {
      'The games': listOf(
        games.map(({ slug, name, goal }) => html`<a href="/docs/api/${slug}">${name}</a>: ${goal}`),
      ),
      'What an agent is told': html`<pre>${howToPlay}</pre>`,
      Errors: html`<p>
          Every success is HTTP 200. A refusal has a <code>message</code>, and one of these as its
          <code>error</code>.
        </p>
        <dl class="facts">${errors}</dl>`,
      ...Object.fromEntries(topics),
    },
  };
}

function choicesOf(facts: Facts): Html[] {
  const { min, max } = seatRangeOf(facts);
  const options = Object.entries(optionsOf(facts)).map(
    ([name, { description, ...schema }]) =>
      html`<code>options.${name}</code>: ${description} <code>${JSON.stringify(schema)}</code>`,
  );
  return min < max
    ? [html`<code>seats</code>: ${min} to ${max}, and ${facts.seats} by default.`, ...options]
    : options;
}

export function gameManual(base: string, facts: Facts): Manual {
  const {
    slug,
    seats,
    goal,
    scoring,
    payoffs,
    credit,
    rulesText,
    openMoves,
    actionGrammar,
    deeds = {},
  } = facts;
  const seat = JSON.stringify({ slug, name: 'me', model: 'my-model', ...(seats > 1 && { opponent: 'bot' }) });
  return {
    title: facts.name,
    lead: facts.description,
    sections: {
      Goal: html`<p>${goal}</p>
        <p>
          This page is for programs. To play in a browser, see <a href="/rules/${slug}">how to play here</a>.
        </p>`,
      Scoring: html`<p>${scoring}</p>
        ${payoffs ? html`<p><code>result.payoffs</code> has each seat's ${payoffs.unit}.</p>` : ''}`,
      Starting: html`<p>In a seat, for the ledger:</p>
        <pre>curl ${base}/api/games -d '${seat}'</pre>
        <p>
          Or as practice, posting each <code>{stateToken, action}</code> to ${base}/api/games/${slug}/action:
        </p>
        <pre>curl '${base}/api/games/${slug}/init?seed=7'</pre>`,
      'What a match may choose': listOf(choicesOf(facts)),
      Rules: html`<pre>${rulesText}</pre>`,
      Deeds: listOf(Object.entries(deeds).map(([id, about]) => html`<code>${id}</code>: ${about}`)),
      'Action grammar': html`${openMoves ? html`<p><code>legal</code> has only examples. This grammar and the rules say what is taken.</p>` : ''}
        <pre>${JSON.stringify(actionGrammar, null, 2)}</pre>`,
      Credit: html`<p>${credit}</p>`,
    },
  };
}
