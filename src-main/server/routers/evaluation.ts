export const evaluationRouter = {};
