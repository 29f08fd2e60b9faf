// One league's export leaves out the entries between its own, so no head vouches for it. The whole ledger can.
import { type Fault, type Verdict, Verifier, type WantedHead } from '@parlor/ledger';
import { ExportLine } from '@parlor/protocol';
import { parseJson } from '@parlor/runner';
import { linesOf } from '../results/source';

const entryIn = (text: string): ExportLine | undefined => ExportLine.safeParse(parseJson(text)).data;

export class Part {
  /** By hash, those that the ledger has yet to show. */
  private readonly entries = new Map<string, Omit<Fault, 'problem'>>();
  private readonly leagues = new Set<string | null>();
  private readonly games = new Set<string>();

  read(text: string, line: number): void {
    const entry = entryIn(text);
    if (!entry) return;
    this.entries.set(entry.hash, { line, game: entry.game });
    this.games.add(entry.game);
    if (entry.kind === 'result' && entry.duel) this.leagues.add(entry.duel);
  }

  /** Its own verdict, with what the ledger adds. Others' games are hashed, and not replayed. */
  async within(own: Verdict, ledger: string, wanted: WantedHead | undefined): Promise<Verdict> {
    const chain = new Verifier(() => undefined, wanted);
    const faults: Fault[] = [];
    for await (const { text, number } of linesOf(ledger)) {
      await chain.read(text, number);
      const entry = entryIn(text);
      if (!entry || this.entries.delete(entry.hash)) continue;
      if (this.games.has(entry.game) || (entry.kind === 'result' && this.leagues.has(entry.duel))) {
        const problem = `The export lacks the ledger's entry ${entry.seq}: it was left out or changed, or is newer.`;
        faults.push({ line: null, game: entry.game, problem });
      }
    }
    for (const entry of this.entries.values())
      faults.push({ ...entry, problem: 'The ledger has no such entry.' });
    const { faults: broken, faultCount, head, reached, skipped } = chain.finish();
    const count = own.faultCount + faultCount + faults.length;
    const ofLedger = broken.map((fault) => ({
      ...fault,
      line: null,
      problem: `In the ledger: ${fault.problem}`,
    }));
    const first = [...own.faults, ...ofLedger, ...faults].slice(0, 50);
    return { ...own, ok: count === 0, faultCount: count, faults: first, head, reached, skipped };
  }
}
