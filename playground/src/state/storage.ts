/** The browser's storage, which may be full or switched off. */
type StorageArea = 'localStorage' | 'sessionStorage';

export function readStored(area: StorageArea, key: string): string | undefined {
  try {
    return window[area].getItem(`wayfast.${key}`) ?? undefined;
  } catch {
    return undefined;
  }
}

/** Says whether it was kept. */
export function writeStored(area: StorageArea, key: string, text: string): boolean {
  try {
    window[area].setItem(`wayfast.${key}`, text);
    return true;
  } catch {
    return false;
  }
}
