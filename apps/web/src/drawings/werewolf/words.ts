import type { Role } from '@parlor/werewolf';

export const CHOSE: Readonly<Record<Role, string>> = {
  // Of a pack's choices, only one becomes the attack.
  werewolf: 'chose',
  seer: 'inspected',
  doctor: 'protected',
  villager: 'suspected',
};
export const ROLES: Readonly<Record<Role, string>> = {
  werewolf: 'a werewolf',
  seer: 'the seer',
  doctor: 'the doctor',
  villager: 'a villager',
};

/** The log is short for the sake of prompts, and calls some seats by a bare number or "you". */
export function reword(line: string): string {
  return line
    .replace(/^Werewolf (\d) chose/, 'Seat $1, a werewolf, chose')
    .replace(/^You inspected/, 'The seer inspected')
    .replace(
      /^(The \w+), by seat:(.*)/,
      (_, what: string, list: string) => `${what}:${list.replace(/\d/g, 'seat $&')}`,
    );
}
