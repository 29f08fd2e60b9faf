// For a game with no drawing of its own: its observation as labelled values, grids and tables.
import type { ReactNode } from 'react';
import { capitalised, labelOf, quoted } from '../ui/format';
import { Scroller } from '../ui/page';
import { SeatName } from '../ui/player';
import type { Drawing, BoardProps } from './drawing';
import { Lines, Messages } from './generic-text';
import './generic.css';

type Fields = Readonly<Record<string, unknown>>;

const isFields = (value: unknown): value is Fields =>
  typeof value === 'object' && value !== null && !Array.isArray(value);
const isSimple = (value: unknown): boolean => typeof value !== 'object' || value === null;
const isFlat = (value: unknown): value is Fields => isFields(value) && Object.values(value).every(isSimple);
const isRow = (value: unknown): value is unknown[] => Array.isArray(value) && value.every(isSimple);
const isLong = (value: unknown): value is string =>
  typeof value === 'string' && (value.includes('\n') || value.length > 40);
const isTexts = (row: readonly unknown[]): row is string[] => row.every((each) => typeof each === 'string');
/** Lines of one length with marks in them, as a board is often written. */
const isPicture = (row: readonly unknown[]): row is string[] =>
  row.length > 2 &&
  row.every((line) => typeof line === 'string' && line.length > 1 && line.length === String(row[0]).length) &&
  /[^\p{L}\p{N}]/u.test(row.join(''));

function textOf(value: unknown): string {
  if (typeof value === 'boolean') return value ? 'yes' : 'no';
  if (typeof value === 'string') return value;
  return value === null || value === undefined ? '·' : JSON.stringify(value);
}

function Cells({ row }: { row: readonly unknown[] }): ReactNode {
  return (
    <div className="generic-cells">
      {row.map((cell, place) => (
        <span key={place}>{textOf(cell)}</span>
      ))}
    </div>
  );
}

function Table({ rows }: { rows: readonly Fields[] }): ReactNode {
  const keys = [...new Set(rows.flatMap((row) => Object.keys(row)))];
  return (
    <table>
      <thead>
        <tr>
          {keys.map((key) => (
            <th key={key}>{labelOf(key)}</th>
          ))}
        </tr>
      </thead>
      <tbody>
        {rows.map((row, place) => (
          <tr key={place}>
            {keys.map((key) => (
              <td key={key}>
                <Value value={row[key]} />
              </td>
            ))}
          </tr>
        ))}
      </tbody>
    </table>
  );
}

/** A board comes first, and the instructions that a game repeats in each position come last. */
const placeOf = ([key]: [string, unknown]): number => (key === 'board' ? -1 : Number(key === 'prompt'));

function Field({ name, value }: { name: string; value: unknown }): ReactNode {
  if (name === 'messages' && Array.isArray(value) && value.length > 0 && isTexts(value))
    return <Messages texts={value} />;
  if (name !== 'prompt' || !isLong(value)) return <Value value={value} />;
  return (
    <details>
      <summary>What the game tells this seat</summary>
      <Lines text={value} />
    </details>
  );
}

function Value({ value }: { value: unknown }): ReactNode {
  if (isFields(value)) {
    return (
      <dl className="generic-fields">
        {Object.entries(value)
          .sort((a, b) => placeOf(a) - placeOf(b))
          .map(([key, each]) => (
            <div key={key} data-simple={isSimple(each) && !isLong(each)}>
              <dt className="eyebrow">{labelOf(key)}</dt>
              <dd>
                <Field name={key} value={each} />
              </dd>
            </div>
          ))}
      </dl>
    );
  }
  if (!Array.isArray(value)) return isLong(value) ? <Lines text={value} /> : textOf(value);
  if (value.length === 0) return <span className="soft">none</span>;
  if (isPicture(value)) return value.map((line, place) => <Cells key={place} row={Array.from(line)} />);
  if (isRow(value)) return <Cells row={value} />;
  if (value.every(isFlat)) return <Table rows={value} />;
  return value.map((each: unknown, place) => <Value key={place} value={each} />);
}

/** What every seat sees alike is drawn once, and the rest under each seat's name. */
function GenericBoard({ observations, players }: BoardProps): ReactNode {
  const seen = observations.map((each) => Object.entries(each));
  const texts = seen.map((fields) => new Set(fields.map((field) => JSON.stringify(field))));
  const isShared = (field: unknown): boolean => texts.every((each) => each.has(JSON.stringify(field)));
  const shared = seen[0]?.filter(isShared) ?? [];
  return (
    <Scroller label="The position" className="card padded stack">
      {seen.every((fields) => fields.length === 0) && <p className="soft">The game shows nothing here.</p>}
      {shared.length > 0 && <Value value={Object.fromEntries(shared)} />}
      {seen.map((fields, seat) => {
        const own = fields.filter((field) => !isShared(field));
        if (own.length === 0) return null;
        return (
          <div key={seat} className="stack">
            <p>
              As <SeatName players={players} seat={seat} /> sees it
            </p>
            <Value value={Object.fromEntries(own)} />
          </div>
        );
      })}
    </Scroller>
  );
}

/** A string of more than one word may be a player's speech, so it is quoted. */
const wordOf = (value: unknown): string =>
  typeof value === 'string' && !/^[\w-]{1,20}$/.test(value) ? quoted(value) : textOf(value);

function title(move: object): string {
  const { type, name, text } = move as Fields;
  // An outside game's, whose names are its own and whose texts are a player's.
  if (type === 'action' && typeof name === 'string') return name;
  if (type === 'text' && typeof text === 'string') return quoted(text);
  const fields = Object.entries(move).filter(([key]) => key !== 'hint' && key !== 'version');
  // One word beside the type, such as a square, needs no label.
  if (fields.length === 2 && fields[0]?.[0] === 'type' && typeof fields[1]?.[1] === 'string')
    return capitalised(fields.map(([, value]) => wordOf(value)).join(' '));
  return capitalised(
    fields.map(([key, value]) => (key === 'type' ? wordOf(value) : `${key} ${wordOf(value)}`)).join(', '),
  );
}

export const generic: Drawing = {
  board: (position) => <GenericBoard {...position} />,
  title,
};
