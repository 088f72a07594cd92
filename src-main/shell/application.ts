import { app, dialog, Menu, powerSaveBlocker, type BrowserWindow } from 'electron';
import { toFailure } from '#main/contract/errors';
import { menuBar } from './policy';
import { WakeLock } from './wake-lock';
import { createWindow, type WindowFiles } from './window';

/** The running core, as far as the shell needs it. */
export interface Backend {
  url: string;
  /** Whether a job is running or waiting. */
  isBusy(): Promise<boolean>;
  close(): Promise<void>;
}

const BUSY_CHECK_MS = 2000;

/** Asks without blocking, since the core shares this thread and its jobs must keep their leases. */
function confirmClosingWhileBusy(window: BrowserWindow, backend: Backend): void {
  const mayClose = async (): Promise<boolean> => {
    if (!(await backend.isBusy())) return true;
    const { response } = await dialog.showMessageBox(window, {
      type: 'question',
      message: 'Yanta is still working.',
      detail: 'Quitting stops its jobs. A model in training keeps its best checkpoint so far.',
      buttons: ['Keep working', 'Quit'],
      defaultId: 0,
      cancelId: 0,
    });
    return response === 1;
  };
  window.on('close', (event) => {
    event.preventDefault();
    void mayClose().then((may) => may && window.destroy());
  });
}

function openStudio(backend: Backend, files: WindowFiles): void {
  // Electron waits for no listener, so the quit is held back until the core has closed.
  app.once('will-quit', (event) => {
    event.preventDefault();
    void backend.close().finally(() => app.exit());
  });
  const wakeLock = new WakeLock(powerSaveBlocker);
  setInterval(() => void backend.isBusy().then((busy) => wakeLock.hold(busy)), BUSY_CHECK_MS);

  Menu.setApplicationMenu(Menu.buildFromTemplate(menuBar(process.platform)));
  const window = createWindow(backend.url, files);
  confirmClosingWhileBusy(window, backend);
  app.on('second-instance', () => {
    if (window.isDestroyed()) return;
    if (window.isMinimized()) window.restore();
    window.focus();
  });
  // This also rejects when the user closes the window or moves on before the page has loaded.
  window.loadURL(backend.url).catch(() => {});
}

/** Returns at once: Electron is not ready until its entry has finished, so that must not await. */
export function runApplication(startBackend: () => Promise<Backend>, files: WindowFiles): void {
  if (!app.requestSingleInstanceLock()) return app.quit();

  // `spellcheck: false` alone still downloads dictionaries; having no languages does not.
  app.on('session-created', (session) => {
    session.setSpellCheckerLanguages([]);
    session.setSpellCheckerEnabled(false);
  });
  app.on('window-all-closed', () => app.quit());

  app
    .whenReady()
    .then(async () => openStudio(await startBackend(), files))
    .catch((error: unknown) => {
      dialog.showErrorBox('Yanta could not start', toFailure(error).message);
      app.quit();
    });
}
