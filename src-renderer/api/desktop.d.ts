import type { DesktopBridge } from '#main/contract/desktop';

declare global {
  interface Window {
    desktop?: DesktopBridge;
  }
}
