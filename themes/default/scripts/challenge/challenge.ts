/** The map challenges. */

import type { Naming, Pick, Place, Predict } from "../activity";
import type { Block } from "../block";
import { startNaming } from "./name";
import { startPick } from "./pick";
import { Placing } from "./place";
import { startPredict } from "./predict";

export function startChallenge(block: Block, data: Pick | Predict | Place): void {
  if (data.kind === "pick") startPick(block, data);
  else if (data.kind === "predict") startPredict(block, data);
  else if (data.kind === "name") startNaming(block, data as Naming);
  else new Placing(block, data);
}
