/** What the preload gives the page in the desktop app, as `window.desktop`. A browser has none. */
export interface DesktopBridge {
  /** Null if the user closes the dialog. */
  chooseFolder(): Promise<string | null>;
  /** Where a chosen or dropped file is on disk; empty if it is not on disk. */
  pathOf(file: File): string;
}

export const CHOOSE_FOLDER_CHANNEL = 'choose-folder';
