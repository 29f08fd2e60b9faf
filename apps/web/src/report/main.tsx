import '../styles/shared';
import type { ReportIndex, TrendIndex } from '@parlor/protocol';
import { QueryClient, QueryClientProvider } from '@tanstack/react-query';
import { createRoot } from 'react-dom/client';
import { Router } from 'wouter';
import { dataOf } from './files';
import { HASH_ROUTING } from './hash-location';
import { Report } from './report';
import { Trend } from './trend';

/** A file never changes, needs no network, and is let go when its page is left. */
const queries = { staleTime: Infinity, gcTime: 0, retry: false, networkMode: 'always' } as const;
const index = dataOf(document.getElementById('league')) as ReportIndex | TrendIndex | undefined;

// Without its data, the page keeps the words that say what it needs.
if (index) {
  createRoot(document.getElementById('root') as HTMLElement).render(
    <QueryClientProvider client={new QueryClient({ defaultOptions: { queries } })}>
      <Router {...HASH_ROUTING}>
        {'checkpoints' in index ? <Trend index={index} /> : <Report index={index} />}
      </Router>
    </QueryClientProvider>,
  );
}
