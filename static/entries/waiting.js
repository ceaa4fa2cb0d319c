// Written into the page itself, to put its few words into the reader's language while the script is on its way.

import { pageLanguage } from "../language.js";
import { say } from "../words.js";

const language = pageLanguage();
document.documentElement.lang = language;
document.title = say("startup_title", language);
document.querySelector("meta[name=description]")?.setAttribute("content", say("startup_description", language));
document.querySelector("dawsons-kayles p")?.replaceChildren(say("startup_loading", language));
