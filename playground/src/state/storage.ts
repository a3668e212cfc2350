/** The browser's storage, which may be full or switched off. */
import { get, update } from 'idb-keyval';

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

/** The database is for files and lists that are too large for the other storage. */
export async function readRecord<Value>(key: string): Promise<Value | undefined> {
  try {
    return await get<Value>(`wayfast.${key}`);
  } catch {
    return undefined;
  }
}

/** Says whether it was kept. */
export async function updateRecord<Value>(key: string, next: (old: Value | undefined) => Value): Promise<boolean> {
  try {
    await update(`wayfast.${key}`, next);
    return true;
  } catch {
    return false;
  }
}
