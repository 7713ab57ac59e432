/** A lesson's page in a site. */

import { startPage } from "./page";
import { WorkInBrowser } from "./work/in-browser";

startPage((lesson) => new WorkInBrowser(lesson));
