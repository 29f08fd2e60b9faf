import { cpSync, existsSync, renameSync, rmSync } from 'node:fs';
import { cannotWrite, Failure } from '@parlor/runner';

/** Moves a file or a folder, to another disk too. After a kill at any point, the same call finishes the move. */
export function move(from: string, to: string): void {
  const [draft, copied] = [`${to}.moving`, `${from}.moved`];
  const remove = (path: string): void => rmSync(path, { recursive: true, force: true });
  if (existsSync(from) && existsSync(to))
    throw new Failure(`${from} belongs at ${to}, which is there already. Take one of the two away.`);
  try {
    try {
      if (existsSync(from)) renameSync(from, to);
    } catch (error) {
      if ((error as NodeJS.ErrnoException).code !== 'EXDEV') throw error;
      remove(draft);
      cpSync(from, draft, { recursive: true });
      // This says that the draft is whole.
      renameSync(from, copied);
    }
    if (!existsSync(copied)) return;
    if (!existsSync(to)) renameSync(draft, to);
    remove(copied);
  } catch (error) {
    throw cannotWrite(to, error);
  }
}
