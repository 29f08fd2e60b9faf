/** The part of the library that is used here. It ships no types. */
declare module 'jstat' {
  export const studentt: {
    inv(chance: number, degrees: number): number;
    cdf(errors: number, degrees: number): number;
  };
}
