import type { LedgerPage } from '@parlor/protocol';
import type { ReactNode } from 'react';
import { Link } from 'wouter';
import { served } from '../api/base-path';
import { address } from '../api/http';
import { useApi } from '../api/use-api';
import { Page } from '../ui/page';
import { Pager } from '../ui/pager';
import { ResultList } from '../ui/results';
import { Empty, Loaded } from '../ui/states';
import { useQuery } from '../ui/use-query';
import { Filters, filtersIn } from './ledger-filters';

const PAGE = 25;

export function Ledger(): ReactNode {
  const { query } = useQuery();
  const { name, model, cursor, limit = PAGE } = query;
  const filters = filtersIn(query);
  const filtered = Object.values(filters).some(Boolean);
  const page = useApi<LedgerPage>(address('/api/results', { ...filters, cursor, limit }));
  const exports = (
    <p className="cluster small soft">
      <a href={served(address('/api/results/export.csv', filters))} download>
        These results as CSV
      </a>
      <a href={served('/api/results/export')} download>
        Every record as NDJSON
      </a>
    </p>
  );
  return (
    <Page title="Ledger" lead="Every finished game, the newest first. Open one to replay it." aside={exports}>
      <div className="stack">
        <Filters key={JSON.stringify([name, model])} />
        <Loaded from={page}>
          {({ results, next }) => (
            <>
              {results.length > 0 && <ResultList results={results} />}
              {results.length === 0 && filtered && (
                <Empty title="No finished game fits">A name or a model has to be given whole.</Empty>
              )}
              {results.length === 0 && !filtered && (
                <Empty title="No game has finished yet">
                  <Link href="/play">Play the first one</Link>.
                </Empty>
              )}
              <Pager next={next} />
            </>
          )}
        </Loaded>
      </div>
    </Page>
  );
}
