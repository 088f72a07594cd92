import { contextBridge, ipcRenderer, webUtils } from 'electron';
import { CHOOSE_FOLDER_CHANNEL, type DesktopBridge } from '#main/contract/desktop';

const bridge: DesktopBridge = {
  chooseFolder: () => ipcRenderer.invoke(CHOOSE_FOLDER_CHANNEL),
  pathOf: (file) => webUtils.getPathForFile(file),
};

contextBridge.exposeInMainWorld('desktop', bridge);
