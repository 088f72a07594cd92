/** The built desktop entries, run against a stand-in for Electron. Electron is not launched. */
import { EventEmitter } from 'node:events';
import { existsSync, readFileSync } from 'node:fs';
import { runInNewContext } from 'node:vm';
import { expect, it, vi } from 'vitest';
import { scratchFolder } from '../support/yanta';

const built = (path: string) => new URL(`../../out/${path}`, import.meta.url);

it('the preload is CommonJS, needs only what a sandbox has, and exposes two functions', () => {
  const exposeInMainWorld = vi.fn();
  const require = vi.fn(() => ({ contextBridge: { exposeInMainWorld } }));
  runInNewContext(readFileSync(built('preload/preload.cjs'), 'utf8'), { require, exports: {} });
  expect(require.mock.calls).toEqual([['electron']]);
  const [name, bridge] = exposeInMainWorld.mock.calls[0];
  expect([name, ...Object.keys(bridge)]).toEqual(['desktop', 'chooseFolder', 'pathOf']);
});

it('the desktop entry opens a confined window on a live core, and closes it on quit', async () => {
  const app = Object.assign(new EventEmitter(), {
    requestSingleInstanceLock: () => true,
    whenReady: async () => {},
    exit: vi.fn(),
  });
  const webContents = Object.assign(new EventEmitter(), {
    setWindowOpenHandler: vi.fn(),
    session: { setPermissionCheckHandler: vi.fn(), setPermissionRequestHandler: vi.fn() },
    ipc: { handle: vi.fn() },
  });
  const loadURL = vi.fn<(url: string) => Promise<void>>(async () => {});
  const BrowserWindow = vi.fn(function (this: object, options: object) {
    Object.assign(this, { options, webContents, loadURL, on: vi.fn() });
  });
  const Menu = { buildFromTemplate: vi.fn(), setApplicationMenu: vi.fn() };
  const unused = { dialog: {}, nativeTheme: {}, powerSaveBlocker: {} };
  vi.doMock('electron', () => ({ app, BrowserWindow, Menu, ...unused }));
  vi.stubEnv('YANTA_HOME', scratchFolder());

  await import(built('main/desktop.js').href);
  await vi.waitFor(() => expect(loadURL).toHaveBeenCalled(), 60_000);
  const [url] = loadURL.mock.calls[0];
  expect(await (await fetch(url)).text()).toContain('<title>Yanta</title>');

  const { icon, webPreferences } = BrowserWindow.mock.calls[0][0] as {
    icon: string;
    webPreferences: { preload: string };
  };
  expect([icon, webPreferences.preload].map(existsSync)).toEqual([true, true]);
  expect(webPreferences).toMatchObject({ sandbox: true, contextIsolation: true });
  expect(webContents.setWindowOpenHandler.mock.calls[0][0]()).toEqual({ action: 'deny' });
  const dropped = { url: 'file:///dropped.html', preventDefault: vi.fn() };
  webContents.emit('will-frame-navigate', dropped);
  expect(dropped.preventDefault).toHaveBeenCalled();

  app.emit('will-quit', { preventDefault: vi.fn() });
  await vi.waitFor(() => expect(app.exit).toHaveBeenCalled(), 60_000);
  await expect(fetch(url)).rejects.toThrow();
});
