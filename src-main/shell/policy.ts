/** What the shell allows. Nothing here loads Electron, so plain Node can test it. */
import type { MenuItemConstructorOptions, WebPreferences } from 'electron';

export const WEB_PREFERENCES = {
  sandbox: true,
  contextIsolation: true,
  nodeIntegration: false,
  webviewTag: false,
  spellcheck: false,
} satisfies WebPreferences;

/** Whether an address is the studio's own page. A blob: URL shares its origin but is not it. */
export function isStudioPage(address: string | undefined, studioUrl: string): boolean {
  if (!address || !URL.canParse(address)) return false;
  const { protocol, origin, pathname } = new URL(address);
  return protocol === 'http:' && origin === new URL(studioUrl).origin && pathname === '/';
}

export function grantsPermission(permission: string, asker: string, studioUrl: string): boolean {
  return permission === 'clipboard-sanitized-write' && isStudioPage(asker, studioUrl);
}

/** Electron's default menu, without its Help menu of web links. */
export function menuBar(platform: NodeJS.Platform): MenuItemConstructorOptions[] {
  return [
    { role: platform === 'darwin' ? 'appMenu' : 'fileMenu' },
    { role: 'editMenu' },
    { role: 'viewMenu' },
    { role: 'windowMenu' },
  ];
}

export function contextMenu(at: {
  isEditable: boolean;
  selectionText: string;
}): MenuItemConstructorOptions[] {
  if (at.isEditable) return [{ role: 'cut' }, { role: 'copy' }, { role: 'paste' }];
  return at.selectionText ? [{ role: 'copy' }] : [];
}
