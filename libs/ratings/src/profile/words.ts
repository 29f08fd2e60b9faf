export const countText = (count: number, noun: string): string =>
  `${count.toLocaleString('en')} ${noun}${count === 1 ? '' : 's'}`;

export const timesText = (count: number): string =>
  count === 1 ? 'once' : count === 2 ? 'twice' : countText(count, 'time');
