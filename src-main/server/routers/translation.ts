import { translateLines } from '#main/features/translation/index';
import { projectApi } from '../procedures';

export const translationRouter = {
  translate: projectApi.translation.translate.handler(
    async ({ context, input: { text, ...settings } }) => {
      const { lines, device } = await translateLines(
        context.project,
        settings,
        text.split(/\r?\n/),
      );
      return { text: lines.join('\n'), device };
    },
  ),
};
