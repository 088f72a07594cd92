export const normalisationRouter = {};
