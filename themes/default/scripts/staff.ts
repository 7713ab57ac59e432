/** The teacher's own pages. Each reads well without this. */

import { startPrintList } from "./staff/print-list";
import { startProjector } from "./staff/projector";

const list = document.querySelector<HTMLElement>(".print-list");
if (list) startPrintList(list);
const slides = document.querySelector<HTMLElement>(".slides");
if (slides) startProjector(slides);
