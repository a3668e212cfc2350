/** What the readers of OpenStreetMap's two encodings report, one element at a time. */
import type { Tags } from '../tags/values.js';

export interface Member {
  readonly type: string;
  readonly id: number;
  readonly role: string;
}

export interface ElementSink {
  node(id: number, lon: number, lat: number, tags: Tags | undefined): void;
  way(id: number, nodeIds: readonly number[], tags: Tags): void;
  relation(id: number, members: readonly Member[], tags: Tags): void;
}
