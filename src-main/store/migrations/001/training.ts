export const trainingStatements: string[] = [];
