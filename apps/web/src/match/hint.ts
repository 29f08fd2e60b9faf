import { capitalised } from '../ui/format';

/**
 * A hint without the sentence that tells a program which field it may fill in, since a person has a form for that,
 * and without a start such as "Nf3:" that the move's title has said.
 */
export function plainHint(hint = '', title = ''): string {
  const plain = hint.replace(/[^.]*"\w+" may be [^.]*\./, '');
  const [start, name] = /^(\S+): /.exec(plain) ?? [];
  return start && title.endsWith(` ${name}`) ? capitalised(plain.slice(start.length)) : plain;
}
