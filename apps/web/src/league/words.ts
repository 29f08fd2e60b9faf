import type { LeagueStandings } from '@parlor/protocol';
import { headline } from '@parlor/ratings/wording';
import { figure } from '../ui/format';

export type GameTable = LeagueStandings['games'][number];

/** So that a right-to-left name cannot reorder the sentence around it. */
export const isolated = (name: string): string => `\u2068${name}\u2069`;

export const leaderText = (results: Parameters<typeof headline>[0]): string => headline(results, isolated);

const compact = new Intl.NumberFormat('en', { notation: 'compact', maximumSignificantDigits: 4 });

export const tickText = (value: number): string => compact.format(value).replace('-', '−');

export const unitText = ({ kind, unit }: GameTable): string =>
  kind === 'points' ? 'Share of the points' : unit === 'score' ? 'Mean score' : `Mean ${unit} a game`;

export const rateText = (share: number): string =>
  share > 0 && share < 0.001 ? '<0.1%' : `${figure(Math.round(1000 * share) / 10)}%`;
