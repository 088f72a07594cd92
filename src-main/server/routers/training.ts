export const trainingRouter = {} as never;
