/** The table's rules that version 3 changed. An older action is replayed on its own terms. */
export interface Terms {
  /** At the usual door, someone who joins after Begin needs the host's approval. */
  readonly approvesLatecomers: boolean;
  /** No vote runs while the table rests, and a lone voter waits longer. */
  readonly guardsAbsentHost: boolean;
  /** Only the host removes a line or veil. */
  readonly guardsLines: boolean;
  /** No undo brings back someone who left. */
  readonly leavingIsFinal: boolean;
  /** Nobody sees a host's preparation, or an edit to it, until that host lets them. */
  readonly guardsDesk: boolean;
}

export function termsOf(version: number): Terms {
  const isOn = version >= 3;
  return {
    approvesLatecomers: isOn,
    guardsAbsentHost: isOn,
    guardsLines: isOn,
    leavingIsFinal: isOn,
    guardsDesk: isOn,
  };
}
