import { type ReadonlySignal, useSignal } from '@preact/signals';
import { Upload } from 'lucide-preact';
import type { VNode } from 'preact';
import { useEffect } from 'preact/hooks';
import { choice, openDropped } from './state/opening.js';
import { view } from './state/playback.js';
import { redo, undo } from './state/undoing.js';
import { ChoiceDialog } from './ui/choice-dialog.js';
import { TEXT_FIELD } from './ui/controls.js';
import { openDialogs } from './ui/dialog.js';
import { Header } from './ui/header.js';
import { Notices } from './ui/notices.js';
import { ShareDialog } from './ui/share-dialog.js';
import { SCREENS } from './views/screens.js';

export function App({ isReady }: { readonly isReady: ReadonlySignal<boolean> }): VNode {
  const isSharing = useSignal(false);
  const isDropping = useSignal(false);
  useEffect(() => {
    window.onkeydown = undoOrRedo;
    window.ondragover = (event) => {
      isDropping.value = event.dataTransfer?.types.includes('Files') ?? false;
      if (isDropping.value) event.preventDefault();
    };
    window.ondragleave = (event) => {
      if (!event.relatedTarget) isDropping.value = false;
    };
    window.ondrop = (event) => {
      const files = [...(event.dataTransfer?.files ?? [])];
      if (files.length === 0) return;
      event.preventDefault();
      isDropping.value = false;
      isSharing.value = false;
      void openDropped(files);
    };
  }, []);

  const { View, shareItems } = SCREENS[view.value];
  return (
    <>
      <Header onShare={() => (isSharing.value = true)} />
      {openDialogs.value === 0 && <Notices />}
      <main>{isReady.value && View && <View />}</main>
      {isSharing.value && shareItems && (
        <ShareDialog shareItems={shareItems} onClose={() => (isSharing.value = false)} />
      )}
      {choice.value && <ChoiceDialog key={choice.value.files[0]} {...choice.value} />}
      {isDropping.value && (
        <div class="drop">
          <Upload size={32} />
          <b>Drop to open</b>A map with its tilesets, a graph with its estimates, a road extract or a saved scene
        </div>
      )}
    </>
  );
}

function undoOrRedo(event: KeyboardEvent): void {
  const key = event.key.toLowerCase();
  if (!(event.ctrlKey || event.metaKey) || (key !== 'z' && key !== 'y') || openDialogs.value > 0) return;
  if ((event.target as Element).matches(TEXT_FIELD)) return;
  event.preventDefault();
  if (key === 'y' || event.shiftKey) redo();
  else undo();
}
