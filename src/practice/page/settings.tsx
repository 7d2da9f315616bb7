import type { ComponentChildren, VNode } from "preact";
import type { Seat, SeatSetting } from "../server/protocol.ts";
import { useApp } from "./context.ts";

const CLOCK = new Intl.DateTimeFormat(undefined, {
  weekday: "short",
  day: "numeric",
  month: "short",
  hour: "numeric",
  minute: "2-digit",
});
/**
 * How far the clock can be moved on. Twenty minutes is just past the life of an interaction's
 * token.
 */
const SKIPS = [
  ["20 min", 20],
  ["1 hour", 60],
  ["1 day", 24 * 60],
] as const;

interface SwitchProps {
  readonly seat: Seat;
  readonly setting: SeatSetting;
  readonly children: ComponentChildren;
}

export function SeatSwitch({ seat, setting, children }: SwitchProps): VNode {
  const { act } = useApp();
  return (
    <label class="switch">
      {children}
      <input
        type="checkbox"
        checked={seat[setting]}
        onChange={() => act({ type: "set", seatId: seat.id, setting, on: !seat[setting] })}
      />
    </label>
  );
}

export function Clock({ onMoved }: { onMoved?(): void }): VNode {
  const { view, act } = useApp();
  return (
    <>
      <h2 class="group">
        Skip ahead
        {view.clockAheadMs > 0 && ` · now ${CLOCK.format(Date.now() + view.clockAheadMs)}`}
      </h2>
      <div class="row skips">
        {SKIPS.map(([label, minutes]) => (
          <button
            key={label}
            type="button"
            class="button"
            onClick={() => act({ type: "advance", minutes }).then(onMoved)}
          >
            {label}
          </button>
        ))}
      </div>
      <small>The host turns reminders on with /game settings.</small>
    </>
  );
}
