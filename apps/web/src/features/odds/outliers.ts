export interface Point {
  x: number;
  y: number;
}

export interface Trend<P extends Point> {
  /** The least-squares line's height at an x. */
  at(x: number): number;
  /** Points more than two standard deviations from the line, the farthest first. */
  outliers: P[];
}

export function trendOf<P extends Point>(points: readonly P[]): Trend<P> {
  const mean = (of: (point: P) => number): number =>
    points.reduce((sum, point) => sum + of(point), 0) / (points.length || 1);
  const [meanX, meanY] = [mean(({ x }) => x), mean(({ y }) => y)];
  const spreadX = mean(({ x }) => (x - meanX) ** 2);
  const slope = spreadX < 1e-12 ? 0 : mean(({ x, y }) => (x - meanX) * (y - meanY)) / spreadX;
  const at = (x: number): number => meanY + slope * (x - meanX);
  const miss = ({ x, y }: Point): number => Math.abs(y - at(x));
  const deviation = Math.sqrt(mean((point) => miss(point) ** 2));
  return {
    at,
    outliers: points.filter((point) => miss(point) > 2 * deviation + 1e-9).sort((a, b) => miss(b) - miss(a)),
  };
}
