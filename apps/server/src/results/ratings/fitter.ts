import { type CountRow, type Fitted, type Selection, standings } from '@parlor/ratings';

export interface FitTask {
  /** A pool's rows as JSON, so that parsing them is also this thread's work. */
  readonly rows: string;
  readonly selection: Selection;
}

/** Runs on a worker thread, unless the pool is small. */
export default function fit({ rows, selection }: FitTask): Fitted {
  return standings(JSON.parse(rows) as CountRow[], selection);
}
