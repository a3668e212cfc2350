import { FolderOpen, Moon, Share2, Sun } from 'lucide-preact';
import type { VNode } from 'preact';
import { VIEWS } from '../model/scene.js';
import { openFiles } from '../state/opening.js';
import { returnTo, view } from '../state/playback.js';
import { isDark, toggleTheme } from '../state/theme.js';
import { SCREENS } from '../views/screens.js';
import { Button, IconButton } from './controls.js';
import { pickFiles } from './file-picker.js';

export function Header({ onShare }: { onShare(): void }): VNode {
  return (
    <header class="masthead">
      <h1>
        <img src="./icon.svg" alt="" width={26} height={26} />
        Wayfast <span>playground</span>
      </h1>
      <nav aria-label="Views">
        {VIEWS.map((name) => (
          <Button
            key={name}
            icon={SCREENS[name].icon}
            label={SCREENS[name].title}
            aria-current={view.value === name ? 'page' : undefined}
            onClick={() => returnTo(name)}
          />
        ))}
      </nav>
      <div class="actions">
        <IconButton
          icon={isDark.value ? Sun : Moon}
          label={isDark.value ? 'Use the light theme' : 'Use the dark theme'}
          onClick={toggleTheme}
        />
        <Button icon={FolderOpen} label="Open" onClick={() => pickFiles(openFiles)} />
        <Button class="primary" icon={Share2} label="Share" onClick={onShare} />
      </div>
    </header>
  );
}
