import type { ProjectTables } from './project';
import type { CorpusTables } from './corpus';
import type { AlignmentTables } from './alignment';
import type { CleaningTables } from './cleaning';
import type { EvaluationTables } from './evaluation';
import type { RatingsTables } from './ratings';
import type { ExperimentTables } from './experiments';
import type { TrainingTables } from './training';

export type Tables = ProjectTables &
  CorpusTables &
  AlignmentTables &
  CleaningTables &
  EvaluationTables &
  RatingsTables &
  ExperimentTables &
  TrainingTables;
