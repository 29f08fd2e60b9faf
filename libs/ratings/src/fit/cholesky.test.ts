import { Cholesky, dot } from './cholesky';

// Its rows have leading zeros of different lengths, and zeros that the factor fills in.
const MATRIX = [
  [4, 0, 1, 0, 2],
  [0, 5, 0, 0, -1],
  [1, 0, 6, 2, 0],
  [0, 0, 2, 7, 0],
  [2, -1, 0, 0, 8],
].map((row) => Float64Array.from(row));

test.each([[[1, 2, 3, 4, 5]], [[0, 0, 0, 1, 0]], [[0, 0, 0, 0, 0]]])('solves and whitens %p', (entries) => {
  const cholesky = new Cholesky(MATRIX.map((row, index) => row.slice(0, index + 1)));
  const vector = Float64Array.from(entries);
  const [solved, white] = [cholesky.solve(vector), cholesky.whiten(vector)];
  MATRIX.forEach((row, index) => expect(dot(row, solved)).toBeCloseTo(entries[index], 12));
  expect(dot(white, white)).toBeCloseTo(dot(vector, solved), 12);
});
