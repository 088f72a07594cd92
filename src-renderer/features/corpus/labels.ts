import { RULE_LABELS, type RuleName } from '#main/contract/cleaning';
import type { Corpus, CorpusRole, VerdictFilter } from '#main/contract/corpus';
import type { ProjectLanguages } from '#main/contract/projects';
import { languageName, languagePair } from '#renderer/components/languages.ts';

export const ROLE_LABELS: Record<CorpusRole, string> = {
  train: 'Training',
  dev: 'Dev set',
  test: 'Test set',
};

export const VERDICT_LABELS: Record<VerdictFilter, string> = {
  kept: 'Kept',
  dropped: 'Dropped by a rule',
  rejected: 'Rejected',
  'held-out': 'Held out',
  overruled: 'Kept against a rule',
  edited: 'Edited',
};

export function ruleLabel(rule: string): string {
  return RULE_LABELS[rule as RuleName];
}

export function describeContents({ kind, language }: Corpus, project: ProjectLanguages): string {
  if (kind === 'mono') return `${languageName(language ?? project.from)} text`;
  return `${languagePair(project)}${kind === 'dictionary' ? ' dictionary' : ''}`;
}
