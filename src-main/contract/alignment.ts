export const alignmentContract = {};
