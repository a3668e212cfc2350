import type { ComponentChildren, VNode } from 'preact';

interface SentenceProps {
  readonly children: ComponentChildren;
  /** Keeps a screen reader from reading out words that change too fast. */
  readonly isQuiet?: boolean;
  readonly buttons?: VNode;
}

/** The line of words under a view's picture. */
export function Sentence({ children, isQuiet, buttons }: SentenceProps): VNode {
  return (
    <p class="sentence" aria-live={isQuiet ? 'off' : 'polite'}>
      <span>{children}</span>
      {buttons && <span class="row">{buttons}</span>}
    </p>
  );
}
