// dawsons-kayles.js, which is also the script of the single file.

import { define } from "../define.js";

define();
