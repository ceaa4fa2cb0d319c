// Written into the page itself, to put its few words into the reader's language while the script is on its way.

import { known, languageOf } from "../language.js";
import { say } from "../words.js";

const board = document.querySelector("dawsons-kayles");
const language = (board && known(languageOf(board))) ?? "en";
document.documentElement.lang = language;
document.title = say("startup_title", language);
document.querySelector("meta[name=description]")?.setAttribute("content", say("startup_description", language));
board?.querySelector("p")?.replaceChildren(say("startup_loading", language));
