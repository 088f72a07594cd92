export const splitsContract = {};
