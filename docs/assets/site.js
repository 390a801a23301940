// What every page needs. Material's own script is not loaded: these modules take its place.

import "./frame/code.js";
import "./frame/contents.js";
import "./frame/double-press.js";
import "./frame/folds.js";
import "./frame/menu.js";
import { PARTS } from "./frame/place.js"; // after folds.js, whose choice it overrules
import "./frame/scrolling.js";
import "./frame/terms.js";
import "./frame/theme.js";
import "./search/box.js";

if (document.querySelector(PARTS)) import("./frame/parts.js");
