export const splitsStatements: string[] = [];
