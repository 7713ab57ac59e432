/** The lab and its editor are large, so only a page that has one loads them. */

import { startLab } from "./lab/lab";

globalThis.lessonpressLab = startLab;
