/** Labelled controls, each a native element. */
import type { LucideIcon } from 'lucide-preact';
import type { ButtonHTMLAttributes, ComponentChildren, InputHTMLAttributes, VNode } from 'preact';
import { useId } from 'preact/hooks';

type ButtonProps = Omit<ButtonHTMLAttributes<HTMLButtonElement>, 'icon' | 'label' | 'role'> & {
  readonly label: string;
  readonly icon?: LucideIcon;
};

export function Button({ icon: Icon, label, ...rest }: ButtonProps): VNode {
  return (
    <button type="button" {...rest}>
      {Icon && <Icon size={16} />}
      <span>{label}</span>
    </button>
  );
}

export function IconButton({ icon: Icon, label, class: extra = '', ...rest }: ButtonProps): VNode {
  return (
    <button type="button" class={`icon ${extra}`} aria-label={label} title={label} {...rest}>
      {Icon && <Icon size={17} />}
    </button>
  );
}

interface SectionProps {
  readonly title: string;
  /** Buttons beside the title. */
  readonly actions?: ComponentChildren;
  readonly children: ComponentChildren;
}

export function Section({ title, actions, children }: SectionProps): VNode {
  return (
    <section aria-label={title}>
      <h2>{title}</h2>
      {actions}
      {children}
    </section>
  );
}

interface FieldProps<Value> {
  readonly label: string;
  readonly value: Value;
  readonly disabled?: boolean;
  onChange(value: Value): void;
}

export function Select<Value extends string>({
  label,
  value,
  options,
  disabled,
  onChange,
}: FieldProps<Value> & { readonly options: readonly (readonly [value: Value, text: string])[] }): VNode {
  const id = useId();
  return (
    <div class="field">
      <label for={id}>{label}</label>
      <select
        id={id}
        value={value}
        disabled={disabled}
        onChange={(event) => onChange(event.currentTarget.value as Value)}
      >
        {options.map(([option, text]) => (
          <option key={option} value={option}>
            {text}
          </option>
        ))}
      </select>
    </div>
  );
}

interface SliderProps extends FieldProps<number> {
  readonly range: readonly [least: number, most: number, step?: number];
  readonly text?: string;
  /** The user has let go. */
  onSettle?(): void;
}

export function Slider({ label, value, range, text, disabled, onChange, onSettle }: SliderProps): VNode {
  const id = useId();
  const [min, max, step = 1] = range;
  return (
    <div class="field">
      <label for={id}>{label}</label>
      <div class="slider">
        <input
          id={id}
          type="range"
          {...{ min, max, step, value, disabled }}
          style={{ '--share': (value - min) / (max - min) }}
          onInput={(event) => onChange(event.currentTarget.valueAsNumber)}
          onChange={onSettle}
          onPointerUp={onSettle}
        />
        <span aria-hidden="true">{text ?? value}</span>
      </div>
    </div>
  );
}

export function Switch({ label, value, disabled, onChange }: FieldProps<boolean>): VNode {
  return (
    <label class="switch">
      {label}
      <input type="checkbox" checked={value} disabled={disabled} onChange={() => onChange(!value)} />
    </label>
  );
}

/** Selects the fields that handle their own keys, for typing and undo. */
export const TEXT_FIELD = 'input:not([type]), textarea';

export function TextField({
  label,
  ...rest
}: { readonly label: string } & Omit<InputHTMLAttributes<HTMLInputElement>, 'role'>): VNode {
  const id = useId();
  return (
    <div class="field">
      <label for={id}>{label}</label>
      <input id={id} autocomplete="off" {...(rest as object)} />
    </div>
  );
}
