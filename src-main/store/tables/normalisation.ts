export interface NormalisationTables {
  /** A row for each of the project's languages for which steps have been chosen. */
  normalisation: {
    language: string;
    /** JSON: the names of the steps. */
    steps: string;
  };
}
