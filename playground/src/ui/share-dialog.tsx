/** Shares the scene as a link, as code, or as files. */
import { useSignal } from '@preact/signals';
import { Check, Copy, Download as DownloadIcon } from 'lucide-preact';
import type { VNode } from 'preact';
import { useMemo } from 'preact/hooks';
import { writeLink, writeScene } from '../model/scene-file.js';
import { messageOf } from '../model/words.js';
import { report, whileBusy } from '../state/notices.js';
import { currentSnapshot } from '../state/playback.js';
import { Button, Section } from './controls.js';
import { Dialog } from './dialog.js';
import { saveFile } from './file-picker.js';
import type { Download, ShareItems } from './share-items.js';

const LONGEST_CODE_SHOWN = 20_000;

const SCENE_FILE: Download = {
  label: 'Scene file',
  ending: '.scene.json',
  make: async () => new Blob([writeScene(currentSnapshot())]),
};

export function ShareDialog({ shareItems, onClose }: { shareItems(): ShareItems; onClose(): void }): VNode {
  const { name, code, downloads, caveats } = shareItems();
  const stem =
    name
      .replace(/(\.\w{1,7})+$/, '')
      .replace(/[^\p{L}\p{N}_]+/gu, '-')
      .toLowerCase() || 'wayfast';
  const save = ({ ending, make }: Download): Promise<void> =>
    whileBusy('Making the file…', async () => saveFile(stem + ending, await make()));
  const kinds = Object.entries({ Everything: [SCENE_FILE], ...downloads }).filter(
    ([kind, files]) => files.length > 0 || caveats?.[kind],
  );
  return (
    <Dialog title="Share" onClose={onClose}>
      <Link />
      <Section title="Files">
        {kinds.map(([kind, files]) => (
          <fieldset key={kind} class="field" aria-label={kind}>
            <span>{kind}</span>
            <div class="chips">
              {files.map((file) => (
                <Button key={file.label} icon={DownloadIcon} label={file.label} onClick={() => save(file)} />
              ))}
              {caveats?.[kind] && <p class="hint">{caveats[kind]}</p>}
            </div>
          </fieldset>
        ))}
      </Section>
      {code && (
        <Section title="Code">
          <textarea class="code" readOnly aria-label="Code" wrap="off" value={code.text.slice(0, LONGEST_CODE_SHOWN)} />
          <div class="row">
            <p class="hint">{code.hint ?? 'It runs in Node or a bundler, with the wayfast package installed.'}</p>
            <CopyButton label="Copy code" text={code.text} />
          </div>
        </Section>
      )}
    </Dialog>
  );
}

function Link(): VNode {
  const { link, hint } = useMemo(() => {
    const snapshot = currentSnapshot();
    const { file } = snapshot.scene.roads;
    const caveat = snapshot.view === 'roads' && file !== undefined ? ` It names ${file}, but cannot hold it.` : '';
    try {
      const address = new URL(writeLink(snapshot), location.href).href;
      return {
        link: address,
        hint: `The whole scene, with the map, is in the link itself, and nothing is uploaded.${caveat}`,
      };
    } catch (error) {
      return { link: undefined, hint: messageOf(error) };
    }
  }, []);
  return (
    <Section title="Link">
      {link && (
        <div class="row">
          <input
            readOnly
            aria-label="Link to this scene"
            value={link}
            onFocus={(event) => event.currentTarget.select()}
          />
          <CopyButton label="Copy link" text={link} />
        </div>
      )}
      <p class="hint">{hint}</p>
    </Section>
  );
}

function CopyButton({ label, text }: { readonly label: string; readonly text: string }): VNode {
  const isCopied = useSignal(false);
  async function copy(): Promise<void> {
    await navigator.clipboard.writeText(text);
    isCopied.value = true;
  }
  return (
    <Button
      class="primary"
      icon={isCopied.value ? Check : Copy}
      label={isCopied.value ? 'Copied' : label}
      onClick={() => copy().catch(() => report('The browser refused to copy. Select the text and copy it yourself.'))}
      onBlur={() => (isCopied.value = false)}
    />
  );
}
