import { BrowserWindow, dialog, Menu, nativeTheme } from 'electron';
import { CHOOSE_FOLDER_CHANNEL } from '#main/contract/desktop';
import { contextMenu, grantsPermission, isStudioPage, WEB_PREFERENCES } from './policy';

export interface WindowFiles {
  preload: string;
  icon: string;
}

/** Lets the page be the studio and nothing else. */
function confine({ webContents }: BrowserWindow, url: string): void {
  webContents.setWindowOpenHandler(() => ({ action: 'deny' }));
  webContents.on('will-frame-navigate', (event) => {
    if (!isStudioPage(event.url, url)) event.preventDefault();
  });
  webContents.session.setPermissionCheckHandler((_contents, permission, origin) =>
    grantsPermission(permission, origin, url),
  );
  webContents.session.setPermissionRequestHandler((_contents, permission, answer, details) =>
    answer(grantsPermission(permission, details.requestingUrl, url)),
  );
}

export function createWindow(url: string, { preload, icon }: WindowFiles): BrowserWindow {
  const window = new BrowserWindow({
    width: 1280,
    height: 800,
    minWidth: 960,
    minHeight: 600,
    icon,
    autoHideMenuBar: true,
    // Until the page has painted.
    backgroundColor: nativeTheme.shouldUseDarkColors ? '#141716' : '#f6f5f2',
    webPreferences: { ...WEB_PREFERENCES, preload },
  });
  confine(window, url);

  window.webContents.on('context-menu', (_event, at) => {
    const items = contextMenu(at);
    if (items.length > 0) Menu.buildFromTemplate(items).popup({ window });
  });
  window.webContents.ipc.handle(CHOOSE_FOLDER_CHANNEL, async ({ senderFrame }) => {
    if (!isStudioPage(senderFrame?.url, url)) return null;
    const { filePaths } = await dialog.showOpenDialog(window, {
      properties: ['openDirectory', 'createDirectory'],
    });
    return filePaths.at(0) ?? null;
  });
  return window;
}
