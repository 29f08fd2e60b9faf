/**
 * Solves systems in a symmetric positive-definite matrix, by its factor L with L Lᵀ equal to it.
 * ml-matrix was rejected as too slow for a thousand players: this skips each row's leading zeros, which is
 * nearly all of the work where most players meet only a few much-played opponents, placed last.
 */
export class Cholesky {
  /** The column of each row's first entry that is not zero. The factor has the same. */
  private readonly starts: number[] = [];

  /** Takes the lower triangle, row i with i + 1 entries, and overwrites it with the factor. */
  constructor(private readonly rows: readonly Float64Array[]) {
    rows.forEach((row, index) => {
      const start = row.findIndex((entry) => entry !== 0);
      this.starts.push(start);
      this.substitute(row, start, index);
      row[index] = Math.sqrt((row[index] as number) - dot(row, row, start, index));
    });
  }

  /** L⁻¹ v. Its squared length is vᵀ A⁻¹ v, so a variance needs no inverse. */
  whiten(vector: Float64Array): Float64Array {
    const result = vector.slice();
    const start = result.findIndex((entry) => entry !== 0);
    this.substitute(result, Math.max(start, 0), result.length);
    return result;
  }

  /** A⁻¹ v. */
  solve(vector: Float64Array): Float64Array {
    const result = this.whiten(vector);
    for (let index = result.length - 1; index >= 0; index--) {
      const row = this.rows[index] as Float64Array;
      const value = (result[index] as number) / (row[index] as number);
      result[index] = value;
      for (let column = this.starts[index] as number; column < index; column++) {
        result[column] = (result[column] as number) - value * (row[column] as number);
      }
    }
    return result;
  }

  /** Forward substitution in place, on a vector that is zero before `from`. */
  private substitute(vector: Float64Array, from: number, to: number): void {
    for (let index = from; index < to; index++) {
      const row = this.rows[index] as Float64Array;
      const start = this.starts[index] as number;
      const known = dot(row, vector, start > from ? start : from, index);
      vector[index] = ((vector[index] as number) - known) / (row[index] as number);
    }
  }
}

export function dot(one: Float64Array, other: Float64Array, from = 0, to = one.length): number {
  let total = 0;
  for (let index = from; index < to; index++) total += (one[index] as number) * (other[index] as number);
  return total;
}
