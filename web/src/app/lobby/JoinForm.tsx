import { useState } from "preact/hooks";
import { rememberedName, rememberName } from "../memory";
import type { Sitting } from "../net/sitting";
import { useAction } from "../net/useAction";
import { Button } from "../ui/Button";
import { Failure, NameField } from "../ui/NameField";

interface Props {
  sitting: Sitting;
  action: string;
  /** Why nobody can sit down just now. */
  obstacle?: string;
  /** The label of the name, if it is for someone other than the device's owner. */
  otherName?: string;
  onSeated?(): void;
}

export function JoinForm({ sitting, action, obstacle, otherName, onSeated }: Props) {
  const [name, setName] = useState(otherName ? "" : rememberedName());
  const { busy, failure, run } = useAction();

  function join(event: Event) {
    event.preventDefault();
    run(async () => {
      await sitting.sitDown(name);
      if (!otherName) rememberName(name.trim());
      onSeated?.();
    });
  }

  return (
    <form class="join" onSubmit={join}>
      <NameField name={name} label={otherName} onChange={setName} />
      <Failure text={obstacle && !busy ? obstacle : failure} />
      <Button look="primary" disabled={busy || Boolean(obstacle) || !name.trim()}>
        {action}
      </Button>
    </form>
  );
}
