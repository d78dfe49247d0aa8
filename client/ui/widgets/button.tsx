import type { ComponentProps, JSX } from "preact";
import { Icon, type IconName } from "./icon.tsx";

type ButtonProps = ComponentProps<"button">;

export function Button({ icon, children, ...rest }: ButtonProps & { icon?: IconName }): JSX.Element {
  return (
    <button type="button" {...rest}>
      {icon && <Icon name={icon} />}
      {children}
    </button>
  );
}

export function IconButton({ label, ...rest }: ButtonProps & { icon: IconName; label: string }): JSX.Element {
  return <Button class="square" aria-label={label} title={label} {...rest} />;
}

function takeFocus(button: HTMLElement | null): void {
  button?.focus({ preventScroll: true });
}

/** The main action of a menu. It takes the focus when it appears, which `autofocus` alone does only once a page. */
export function DefaultButton(props: ButtonProps): JSX.Element {
  return <Button class="primary" autofocus ref={takeFocus} {...props} />;
}
