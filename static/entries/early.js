// Written into index.html, so that the largest parts do not wait for the script that needs them.

import { beginFetching, canFetch, firstLanguages } from "../parts/fetched.js";
import "./waiting.js";

if (canFetch()) ["wasm", "styles", ...firstLanguages()].forEach(beginFetching);
