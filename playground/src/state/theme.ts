/** Light or dark: the system's choice, until the user makes their own. */
import { computed, effect, signal } from '@preact/signals';
import { DARK, LIGHT } from '../canvas/palette.js';
import { readStored, writeStored } from './storage.js';

const systemSetting = matchMedia('(prefers-color-scheme: dark)');
const isSystemDark = signal(systemSetting.matches);
const chosen = signal(readStored('localStorage', 'theme'));

export const isDark = computed(() => (chosen.value ? chosen.value === 'dark' : isSystemDark.value));
export const palette = computed(() => (isDark.value ? DARK : LIGHT));

export function toggleTheme(): void {
  chosen.value = isDark.value ? 'light' : 'dark';
  writeStored('localStorage', 'theme', chosen.value);
}

export function applyTheme(): void {
  systemSetting.onchange = ({ matches }) => {
    isSystemDark.value = matches;
  };
  effect(() => {
    document.documentElement.dataset.theme = isDark.value ? 'dark' : 'light';
  });
}
