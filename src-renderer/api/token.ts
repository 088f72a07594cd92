const STORAGE_KEY = 'yanta-token';

/** Moves the launch token out of the address, to where only this tab can read it. */
export function takeToken(): string {
  const given = /^#token=([\w-]+)$/.exec(location.hash)?.[1];
  if (given) {
    sessionStorage.setItem(STORAGE_KEY, given);
    history.replaceState(null, '', '/#/');
  }
  return sessionStorage.getItem(STORAGE_KEY) ?? '';
}
