import { Verifier } from '@parlor/ledger';
import { EXIT, Failure } from '@parlor/runner';
import { loadGames } from '../options';
import { print, Progress } from '../output';
import { wantedHead } from './head';
import { counted } from '../output';
import { Part } from './part';
import { reportOf } from './report';
import { isUrl, linesOf } from '../results/source';

export interface VerifyOptions {
  readonly head?: string | true;
  readonly ledger?: string;
  readonly game?: string[];
  readonly json?: boolean;
}

export async function verify(source: string, options: VerifyOptions): Promise<void> {
  const games = await loadGames(options.game);
  const [{ ledger }, part] = [options, new Part()];
  const wanted = await wantedHead(ledger ?? source, options.head);
  const verifier = new Verifier((terms) => games.find(terms), ledger ? undefined : wanted);
  const progress = new Progress();
  let lines = 0;
  try {
    for await (const { text, number } of linesOf(source)) {
      await verifier.read(text, number);
      if (ledger) part.read(text, number);
      progress.show(
        `Checked ${counted(++lines, 'line')}${wanted?.seq ? ` of ${wanted.seq.toLocaleString('en')}` : ''}`,
      );
    }
  } finally {
    progress.clear();
  }
  // A failed download leaves just such a file.
  if (lines === 0 && (ledger ?? (!wanted && !isUrl(source)))) {
    throw new Failure(
      `${source} is empty, so nothing was checked. Use --head to show that the ledger is too.`,
    );
  }
  const own = verifier.finish();
  const verdict = ledger ? await part.within(own, ledger, wanted) : own;
  print(options, verdict, () => reportOf(verdict, ledger !== undefined));
  if (!verdict.ok) process.exitCode = EXIT.failed;
}
