import type { Observation } from '@parlor/waggleporch';

export type Pet = Observation['pets'][number];
export type Scene = Observation['scene'];
export type Care = Pet['queue'][number]['care'];

export const HEART = 'M12 21C3 14 2 10.5 2 8.5a5 5 0 0 1 10-1.5a5 5 0 0 1 10 1.5c0 2-1 5.5-10 12.5z';

/** Each request's picture, as a path in a 24 by 24 box. */
export const CARE_PICTURES: Readonly<Record<Care, string>> = {
  feed: 'M5 12h14l3 8H2zM7 12a3 3 0 0 1 4-4a3.5 3.5 0 0 1 6 4',
  pet: HEART,
  'indoor-play': 'M3 11a8 8 0 1 0 16 0a8 8 0 1 0-16 0M5 6q8 1 12 10M4 12q6 1 9 7M11 19q7 4 11 0',
  litter: 'M2 13h20l-2 7H4zM12 13l7-10M6 9h0M9 7h0',
  walk: 'M6 18c0-3 4-6 6-6s6 3 6 6s-4 1.5-6 1.5S6 21 6 18zM4 10v1M9 5v2M15 5v2M20 10v1',
  'dog-mess': 'M9 3l3 4 3-4M12 7c-9 5-9 14-3 14h6c6 0 6-9-3-14z',
  fetch: 'M3 12a9 9 0 1 0 18 0a9 9 0 1 0-18 0M6 5.5q6 6.5 0 13M18 5.5q-6 6.5 0 13',
  pool: 'M5 18C3 8 10 4 21 3c0 11-5 17-16 15zM2 22L14 10',
  shower: 'M4 11a8 7 0 0 1 16 0zM12 4V2M7 15l-1 5M12 15v6M17 15l1 5',
};
