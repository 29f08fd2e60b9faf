import type { IndexedGame } from '@parlor/protocol';
import type { ReactNode } from 'react';
import { Link } from 'wouter';
import { served } from '../api/base-path';
import { useGame } from '../api/games';
import { address } from '../api/http';
import { useApi } from '../api/use-api';
import { useDrawing } from '../drawings/drawings';
import { capitalised } from '../ui/format';
import { Page, Section } from '../ui/page';
import { Loaded } from '../ui/states';
import { HowToPlay } from './how-to-play';
import { blocksOf, type Row, rowsOf, splitAtJson } from './rules-text';
import './rules.css';

function WithJson({ text }: { text: string }): ReactNode {
  return splitAtJson(text).map((part, place) => (place % 2 ? <code key={place}>{part}</code> : part));
}

function Table({ rows }: { rows: readonly Row[] }): ReactNode {
  const columns = Math.max(...rows.map(({ cells }) => cells.length));
  return (
    <table className="terms">
      <tbody>
        {rows.map(({ cells: [term = '', ...cells], nested }, row) => (
          <tr key={row} data-nested={nested}>
            <th scope="row" colSpan={cells.length > 0 ? 1 : columns}>
              <WithJson text={term} />
            </th>
            {cells.map((cell, place) => (
              <td key={place} colSpan={place < cells.length - 1 ? 1 : columns - cells.length}>
                <WithJson text={cell} />
              </td>
            ))}
          </tr>
        ))}
      </tbody>
    </table>
  );
}

function Typeset({ text }: { text: string }): ReactNode {
  return blocksOf(text).map(({ kind, content }, place) => {
    if (kind === 'heading') return <h3 key={place}>{capitalised(content.toLowerCase())}</h3>;
    if (kind !== 'listing')
      return (
        <p key={place} data-item={kind === 'item'}>
          <WithJson text={content.replace(/^- /, '')} />
        </p>
      );
    const rows = rowsOf(content);
    return rows ? (
      <Table key={place} rows={rows} />
    ) : (
      <pre key={place} className="listing">
        {content}
      </pre>
    );
  });
}

function RulesOf({ game }: { game: IndexedGame }): ReactNode {
  const { slug, name, description, credit, rules } = game;
  const { guide } = useDrawing(slug);
  const path = `/api/games/${slug}/rules.txt`;
  // The page has given the name and the credit already.
  const withoutRepeats = (text: string): string =>
    text.replace(credit, '').replace(/^.*/, (line) => (line.startsWith(name.toUpperCase()) ? '' : line));
  const play = (
    <Link className="button primary" href={address('/play', { slug })}>
      Play {name}
    </Link>
  );
  return (
    <Page title={name} lead={description} aside={play}>
      {guide}
      <HowToPlay game={game} />
      <Section title="The full rules" aside={<a href={served(path)}>Version {rules}, as plain text</a>}>
        <p className="rules-note soft">
          This is the text that agents are given. Its JSON is for them, and{' '}
          <a href={served(`/docs/api/${slug}`)}>the API’s page</a> says where to send it.
        </p>
        <p className="credit">{credit}</p>
        <div className="rules">
          <Loaded from={useApi<string>(path)}>{(text) => <Typeset text={withoutRepeats(text)} />}</Loaded>
        </div>
      </Section>
    </Page>
  );
}

export function Rules({ slug }: { slug: string }): ReactNode {
  const game = useGame(slug);
  if (game) return <RulesOf game={game} />;
  return (
    <Page title="No such game" lead="This arena has not loaded a game of that name.">
      <Link href="/about/">See the games that it has</Link>
    </Page>
  );
}
