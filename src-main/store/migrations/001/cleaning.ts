export const cleaningStatements: string[] = [];
