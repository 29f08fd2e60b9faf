export interface Block {
  readonly kind: 'heading' | 'prose' | 'item' | 'listing';
  readonly content: string;
}

function kindOf(line: string): Block['kind'] {
  if (/^[A-Z][A-Z ,-]{2,}†?$/.test(line)) return 'heading';
  if (line.startsWith('- ')) return 'item';
  return /^[\s{]|\S {2,}\S/.test(line) ? 'listing' : 'prose';
}

/** Reads a game's plain-text rules: capitals are a heading, a dash starts an item, and what is indented or in columns keeps its layout. */
export function blocksOf(text: string): Block[] {
  const blocks: Block[] = [];
  let gap = false;
  for (const line of text.split(/\r?\n/)) {
    const [kind, last] = [kindOf(line), blocks.at(-1)];
    if (line.trim() !== '') {
      const wraps = kind === 'prose' && !gap && (last?.kind === 'prose' || last?.kind === 'item');
      const goesOn = wraps || (kind === 'listing' && last?.kind === kind);
      const joint = kind === 'prose' ? ' ' : gap ? '\n\n' : '\n';
      if (last && goesOn) blocks[blocks.length - 1] = { ...last, content: last.content + joint + line };
      else blocks.push({ kind, content: line });
    }
    gap = line.trim() === '';
  }
  return blocks;
}

export interface Row {
  readonly cells: string[];
  /** Whether it is indented under an earlier row. */
  readonly nested: boolean;
}

/** A listing no wider than this fits a phone as it is. */
const NARROW = 40;
const COLUMN_GAP = / {2,}|(?<=^\d+\.) /;

/** A cell that fills its column is only one space from the next, which starts where it did in the row above. */
function cellsOf(line: string, above: string): string[] {
  const cells = line.trim().split(COLUMN_GAP);
  const second = /^\s*\S+ {2,}/.exec(above)?.[0].length ?? 0;
  const isFull = cells.length === 1 && /^\s*\S+ $/.test(line.slice(0, second));
  return isFull ? [line.slice(0, second).trim(), line.slice(second)] : cells;
}

/** A listing as the rows of a table, whose cells can wrap. Null for one with no columns, or for a small diagram. */
export function rowsOf(listing: string): Row[] | null {
  const lines = listing.split('\n').filter((line) => line.trim() !== '');
  const margin = lines[0]?.search(/\S/) ?? 0;
  const rows: Row[] = [];
  let head = '';
  for (const line of lines) {
    const [indent, last] = [line.search(/\S/), rows.at(-1)?.cells];
    const goesOn =
      indent > head.search(/\S/) && (!COLUMN_GAP.test(line.trim()) || line.trim().startsWith('{'));
    if (last && goesOn) {
      last.push([last.length > 1 ? last.pop() : '', line.trim()].join(' ').trim());
    } else {
      rows.push({ cells: cellsOf(line, head), nested: indent > margin });
      head = line;
    }
  }
  const columns = Math.max(...rows.map(({ cells }) => cells.length));
  const isDiagram = columns > 2 && lines.every(({ length }) => length <= NARROW);
  return columns < 2 || isDiagram ? null : rows;
}

/** Text and the JSON within it, by turns. */
export const splitAtJson = (text: string): string[] => text.split(/(\{"[^{}]*\})/);
