export const normalisationContract = {};
