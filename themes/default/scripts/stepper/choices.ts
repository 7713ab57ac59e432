/** The runs that came with the page, one for each combination of a stepper's choices. */

import { unpack } from "../unpack";
import type { Change, Playback } from "./types";

/** Its function gives nothing for a value that is not on offer, as an old saved case may hold. */
export function chooser(first: Playback, others: string) {
  let unpacked: Promise<Playback[]> | undefined;
  return async (now: Playback, changes: Change[]): Promise<Playback | undefined> => {
    unpacked ??= unpack(others).json();
    const wanted = now.controls.map(
      (each) => changes.find(({ name }) => name === each.name) ?? each,
    );
    return [first, ...(await unpacked)].find(({ controls }) =>
      controls.every(({ fields }, at) => String(fields) === String(wanted[at]?.fields)),
    );
  };
}
