export const cleaningRouter = {};
