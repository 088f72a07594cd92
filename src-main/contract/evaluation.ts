export const evaluationContract = {};
