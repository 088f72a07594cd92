import { useDialog } from 'naive-ui';

export interface Question {
  title: string;
  text: string;
  /** The label of the button that goes ahead, such as "Remove". */
  action: string;
}

/** Gives a function that asks before something that cannot be undone. */
export function useConfirm(): (question: Question) => Promise<boolean> {
  const dialogs = useDialog();
  return ({ title, text, action }) =>
    new Promise((resolve) => {
      dialogs.error({
        title,
        content: text,
        showIcon: false,
        closable: false,
        transformOrigin: 'center',
        positiveText: action,
        negativeText: 'Cancel',
        positiveButtonProps: { size: 'medium' },
        negativeButtonProps: { size: 'medium' },
        onPositiveClick: () => resolve(true),
        onAfterLeave: () => resolve(false),
      });
    });
}
