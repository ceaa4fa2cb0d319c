// The script of index.html.

import { define } from "../define.js";
import { keepForOffline } from "../offline.js";
import { canFetch } from "../parts/fetched.js";

if (canFetch()) {
  define();
  keepForOffline(location.href);
} else {
  document.body.append(Object.assign(document.createElement("script"), { src: "dawsons-kayles.js" }));
}
