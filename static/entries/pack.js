// The script of a print pack.

import { setUp } from "../site/page.js";

setUp({ print: () => print() });
