export const evaluationStatements: string[] = [];
