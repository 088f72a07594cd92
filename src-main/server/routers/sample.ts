export const sampleRouter = {};
