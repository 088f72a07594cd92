import type { TrainingPoint } from '#main/contract/training';
import type { Palette } from '#renderer/app/theme.ts';

export interface Line {
  label: string;
  colour: keyof Palette;
  dashed?: boolean;
  /** From left to right. */
  points: [x: number, y: number][];
}

const COLOURS: (keyof Palette)[] = ['accent', 'warning', 'info', 'danger', 'text', 'muted'];

/** Tells twelve lines apart. */
export function lineStyle(index: number): Pick<Line, 'colour' | 'dashed'> {
  const round = Math.floor(index / COLOURS.length);
  return { colour: COLOURS[index % COLOURS.length], dashed: round % 2 === 1 };
}

export const CURVES = {
  'Dev chrF++': ({ dev }) => dev?.chrf,
  'Dev BLEU': ({ dev }) => dev?.bleu,
  'Dev loss': ({ dev }) => dev && Math.log(dev.perplexity),
  'Training loss': ({ loss }) => loss,
} satisfies Record<string, (point: TrainingPoint) => number | undefined>;
export type Curve = keyof typeof CURVES;

/** The points at which a run measured `curve`. */
export function trace(
  points: TrainingPoint[],
  curve: Curve,
  across: 'seconds' | 'passes' = 'seconds',
): Line['points'] {
  return points.flatMap((point) => {
    const value = CURVES[curve](point);
    return value === undefined ? [] : [[across === 'passes' ? point.epoch : point.seconds, value]];
  });
}
