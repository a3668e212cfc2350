/** `npm run docs`: writes the API reference to `docs/reference`, from the doc comments in `src`. */
import { install, runNode } from './steps.js';

install();
runNode(['node_modules/typedoc/bin/typedoc']);
