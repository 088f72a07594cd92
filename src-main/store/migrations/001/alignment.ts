export const alignmentStatements: string[] = [];
