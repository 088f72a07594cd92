export const splitsRouter = {};
