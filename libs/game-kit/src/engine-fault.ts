/**
 * `raised`: the game's code failed, or gave what is no position. `hung`: this very call took too long. `died`: its
 * process ended, perhaps for another match's fault. `missing`: there is no engine here. `unrepeatable`: the same
 * seed and moves led to another position.
 */
export const FAULT_CAUSES = ['raised', 'hung', 'died', 'missing', 'unrepeatable'] as const;

export type FaultCause = (typeof FAULT_CAUSES)[number];

const SAID: Readonly<Record<FaultCause, string>> = {
  raised: "The game's code failed.",
  hung: "The game's code did not answer in time.",
  died: "The game's process kept stopping.",
  missing: "The game's engine is not running here.",
  unrepeatable: 'The game did not repeat itself from the same seed and moves.',
};

/** What anyone may be told of a fault. */
export const faultText = (cause: FaultCause): string => SAID[cause];

/** An outside game's engine failed, which is no player's fault. Its message may be shown to anyone. */
export class EngineFault extends Error {
  constructor(
    override readonly cause: FaultCause,
    /** Such as a traceback, or how to install what is missing. It may quote the deal, so no seat is sent it. */
    readonly detail = '',
  ) {
    super(faultText(cause));
  }
}
