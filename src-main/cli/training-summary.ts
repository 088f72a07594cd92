import { formatGigabytes } from '#main/contract/counts';
import { DEVICE_NAMES } from '#main/contract/devices';
import { formatDuration } from '#main/contract/jobs';
import type { Model, TrainingEstimate } from '#main/contract/training';

export function describeModel({ name, from, to, state, setup, best, notices }: Model): string {
  const verb = state === 'finished' ? 'Trained' : 'Paused';
  return [
    setup &&
      `${verb} "${name}", ${from} to ${to}${setup.bothDirections ? ' and back' : ''}, on ${setup.pairs} pairs, on ${DEVICE_NAMES[setup.device]}.`,
    setup?.overlapping &&
      `Left out ${setup.overlapping} that share a sentence with a dev or test set.`,
    setup?.unusable && `Left out ${setup.unusable} with an empty or very long side.`,
    setup?.vectors && `Started ${setup.vectors} tokens from word vectors.`,
    ...notices.map(({ step, message }) => `Step ${step}: ${message}`),
    best?.dev &&
      `On ${setup?.devCorpora.join(', ')}: chrF++ ${best.dev.chrf.toFixed(1)}, BLEU ${best.dev.bleu.toFixed(1)}, perplexity ${best.dev.perplexity.toFixed(2)}, after ${best.epoch.toFixed(1)} passes.`,
  ]
    .filter(Boolean)
    .join('\n');
}

export function describeEstimate(estimate: TrainingEstimate): string {
  const { plan, parameters, device, tokensPerSecond, passes, seconds, memory } = estimate;
  return [
    `${plan.architecture}, width ${plan.width}, ${plan.encoderLayers} + ${plan.decoderLayers} layers: ${(parameters / 1e6).toFixed(1)} million parameters.`,
    `On ${DEVICE_NAMES[device]}: ${Math.round(tokensPerSecond)} tokens a second, so ${Number(passes.toPrecision(2))} passes in ${formatDuration(seconds)}.`,
    `It needs about ${formatGigabytes(memory)} of memory.`,
  ].join('\n');
}
