import type { IndexedGame } from '@parlor/protocol';
import { type ReactNode, Suspense, useState } from 'react';
import type { Seating } from '../api/use-seating';
import { useDrawing } from '../drawings/drawings';
import { Select } from '../ui/choice';
import { SeatForm } from '../ui/seat-form';
import { OptionField, optionText, optionValue } from './option-field';

const OPEN = '';

const numbers = (least: number, most: number): [string, string][] =>
  Array.from({ length: most - least + 1 }, (_, place) => [String(least + place), String(least + place)]);

/** Offered where the rules name the sides. The site's games are unrated, so a seat may be chosen. */
function SideField({
  slug,
  ...choice
}: {
  slug: string;
  value: string;
  onChange: (seat: string) => void;
}): ReactNode {
  const sides = useDrawing(slug).sides?.map((side, seat) => [String(seat), side] as const);
  return sides && <Select label="Play as" options={[['', 'Either, at random'], ...sides]} {...choice} />;
}

export function NewGame({ game, seating }: { game: IndexedGame; seating: Seating }): ReactNode {
  const { slug, seatRange, bots } = game;
  const [seats, setSeats] = useState(game.seats);
  const [bot, setBot] = useState(bots[0] ?? OPEN);
  const [seat, setSeat] = useState('');
  const [wantedBots, setWantedBots] = useState(0);
  const [typed, setTyped] = useState<Readonly<Record<string, string>>>({});
  const schemas = Object.entries(game.options);
  // An open table keeps a seat for its host and one for a guest.
  const houseSeats = Math.min(wantedBots, seats - 2);
  const against =
    bot === OPEN
      ? { opponent: 'open', ...(houseSeats > 0 && { bots: houseSeats }) }
      : { opponent: 'bot', bot };
  const options = Object.fromEntries(
    schemas.map(([name, schema]) => [
      name,
      typed[name] === undefined ? schema.default : optionValue(schema, typed[name]),
    ]),
  );
  return (
    <SeatForm
      seating={seating}
      body={{ slug, seats, options, ...(seats > 1 && against), ...(seat && { seat: Number(seat) }) }}
      verb="Start the game"
    >
      {seatRange.min < seatRange.max && (
        <Select
          label="Seats"
          options={numbers(seatRange.min, seatRange.max)}
          value={String(seats)}
          onChange={(chosen) => setSeats(Number(chosen))}
        />
      )}
      {seats > 1 && (
        <Select
          label={seats > 2 || game.payoffs?.cooperative ? 'The other players' : 'Opponent'}
          options={[
            ...bots.map((each) => [each, `The ${each} bot${seats > 2 ? ', in every seat' : ''}`] as const),
            [OPEN, 'Anyone with the link'],
          ]}
          value={bot}
          onChange={setBot}
        />
      )}
      <Suspense>{seats === 2 && <SideField slug={slug} value={seat} onChange={setSeat} />}</Suspense>
      {seats > 2 && bot === OPEN && (
        <Select
          label="House bots among them"
          options={numbers(0, seats - 2)}
          value={String(houseSeats)}
          onChange={(chosen) => setWantedBots(Number(chosen))}
        />
      )}
      {schemas.map(([name, schema]) => (
        <OptionField
          key={name}
          {...{ name, schema }}
          value={typed[name] ?? optionText(schema, schema.default)}
          onChange={(text) => setTyped({ ...typed, [name]: text })}
        />
      ))}
    </SeatForm>
  );
}
