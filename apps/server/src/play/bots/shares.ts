import { FairShare } from '../../platform/scheduling/fair-share';

/** Whose time a bot's work uses: the caller that causes it, or else its competition or match. */
export type Payer = { readonly address: string } | { readonly unattended: string };

const UNATTENDED = 'unattended';

/** Each address has an equal share, and all unattended work splits one more, so that starting much of it gains nothing. */
export class Shares {
  private readonly addresses: FairShare;
  private readonly unattended: FairShare;

  constructor(places: number) {
    this.addresses = new FairShare(places);
    // With one more, the next is already in line as a task ends.
    this.unattended = new FairShare(places + 1);
  }

  load(address: string): number {
    return this.addresses.load(address);
  }

  run<T>(payer: Payer, task: () => Promise<T>): Promise<T> {
    if ('address' in payer) return this.addresses.run(payer.address, task);
    return this.unattended.run(payer.unattended, () => this.addresses.run(UNATTENDED, task));
  }
}
