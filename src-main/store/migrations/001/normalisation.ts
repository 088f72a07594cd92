export const normalisationStatements: string[] = [];
