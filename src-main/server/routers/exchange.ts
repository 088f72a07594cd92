export const exchangeRouter = {};
