// Draws the board of a shared hand, or of a position to practice on.

import { loadArtwork } from "../../common/static/cards.js";
import { byId } from "../../common/static/dom.js";
import { board } from "./board.js";

const { step, names } = JSON.parse(byId("board").dataset.board ?? "");

byId("board").append(board(step, names));
loadArtwork();
