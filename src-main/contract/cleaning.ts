export const cleaningContract = {};
