import '@fontsource-variable/inter/wght.css';
import './styles/base.css';
import './styles/controls.css';
import './styles/layout.css';
import './styles/views.css';
import './styles/panels.css';
import './styles/mesh.css';
import './styles/classroom.css';
import { signal } from '@preact/signals';
import { render } from 'preact';
import { App } from './app.js';
import { report } from './state/notices.js';
import { startRouting } from './state/roads.js';
import { resume } from './state/session.js';
import { startSolving } from './state/solving.js';
import { applyTheme } from './state/theme.js';

const isReady = signal(false);

applyTheme();
render(<App isReady={isReady} />, document.body);
// A canvas does not redraw its text when a font arrives.
await Promise.all([resume().catch(report), document.fonts.load('1em "Inter Variable"').catch(() => undefined)]);
startSolving();
startRouting();
isReady.value = true;
