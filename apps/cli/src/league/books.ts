import {
  type AttemptEntry,
  AttemptLog,
  emptyTotals,
  Failure,
  type PlayerTotals,
  type Recorder,
  seatKey,
  totalsOf,
} from '@parlor/runner';
import { linesOf } from '../results/source';

export interface LeagueTotals extends PlayerTotals {
  /** Those that were judged, as a move or as a bad answer. */
  answers: number;
}

/** What a league's players have used. The file of attempts is the only record of it, so no kill can set two apart. */
export class Books implements Recorder {
  spent = 0;
  private readonly byPlayer = new Map<string, LeagueTotals>();
  private readonly refusals = new Map<string, number>();

  private constructor(private readonly attempts: AttemptLog) {}

  static async open(file: string): Promise<Books> {
    const books = new Books(new AttemptLog(file));
    books.attempts.mend();
    for await (const { text, number } of linesOf(file)) {
      try {
        books.count(JSON.parse(text) as AttemptEntry);
      } catch {
        throw new Failure(
          `Line ${number} of ${file} is damaged, so what was spent is not known. Remove that line.`,
        );
      }
    }
    return books;
  }

  log(entry: AttemptEntry): void {
    this.attempts.append(entry);
    this.count(entry);
  }

  badAnswers(seat: string): number {
    return this.refusals.get(seat) ?? 0;
  }

  totals(player: string): LeagueTotals {
    return this.byPlayer.get(player) ?? { ...emptyTotals(), answers: 0 };
  }

  private count(entry: AttemptEntry): void {
    const [totals, used] = [this.totals(entry.player), totalsOf(entry)];
    for (const [what, amount] of Object.entries(used)) totals[what as keyof PlayerTotals] += amount;
    if (entry.type === 'call' && (entry.outcome === 'finished' || entry.outcome === 'cut-off'))
      totals.answers++;
    if (entry.type === 'refusal') this.refusals.set(seatKey(entry), this.badAnswers(seatKey(entry)) + 1);
    this.byPlayer.set(entry.player, totals);
    this.spent += used.cost ?? 0;
  }
}
