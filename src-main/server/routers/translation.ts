export const translationRouter = {} as never;
