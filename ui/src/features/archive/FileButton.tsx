import type { ComponentChildren } from "preact";
import { useRef } from "preact/hooks";
import { Button } from "../../kit/Button";

interface Props {
  children: ComponentChildren;
  multiple?: boolean;
  onPick(files: File[]): void;
}

/** Opens the web view's own file chooser, which on Android reads `content://` files too. */
export function FileButton({ children, multiple = false, onPick }: Props) {
  const input = useRef<HTMLInputElement>(null);
  return (
    <>
      <Button icon="import" onClick={() => input.current?.click()}>
        {children}
      </Button>
      <input
        ref={input}
        type="file"
        hidden
        multiple={multiple}
        onChange={({ currentTarget }) => {
          const files = [...(currentTarget.files ?? [])];
          // Or choosing the same file again would be no change.
          currentTarget.value = "";
          if (files.length > 0) onPick(files);
        }}
      />
    </>
  );
}
