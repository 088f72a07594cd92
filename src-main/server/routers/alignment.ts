export const alignmentRouter = {};
