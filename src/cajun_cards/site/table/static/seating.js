// Where each seat's plate and card lie, with the trick as large as the felt allows. It knows
// nothing of the page.

/** @import { Box } from "./placement.js" */
/** @typedef {{ width: number, height: number }} Size */
/**
 * A card's center, in cards from the middle, and the side of it where its owner sits.
 * @typedef {[number, number, "n" | "s" | "w" | "e"]} Spot
 */
/**
 * @typedef {object} Needs
 * @property {Size} felt
 * @property {number} count
 * @property {number} wanted The width of a card of the trick.
 * @property {number} least Plates step aside rather than make a card narrower than this.
 * @property {Size} tall A plate with its portrait above the name.
 * @property {Size} wide A plate with its portrait beside the name.
 * @property {Size} middle What lies on the felt besides the trick.
 * @property {boolean} isTrick Whether the cards' places must be kept clear of that.
 */
/**
 * @typedef {object} Plan
 * @property {Spot[]} ring
 * @property {string} aside The sides whose plates may lie beside their cards.
 * @property {(side: string) => number} along How many sit at a side.
 * @property {(side: string) => boolean} isAside
 * @property {(side: string) => Size} shapeAt
 * @property {number} above The height that plates take above the trick.
 * @property {number} below
 * @property {number} span From the ring's leftmost center to its rightmost, in cards.
 */
/** @typedef {{ size: number, places: { spot: Box, plate: Box, isWide: boolean }[], middle: Box }} Laid */

import { grown, touches } from "./placement.js";

const TALLNESS = 1.4;
/** From one card's center to the next one's, in cards. */
const PITCH = { across: 1.09, down: 1.07 };
/** Pixels. */
const EDGE = 3;
const GAP = 5;
const SMALLEST = 16;
const FOR_A_BID = 36;
const NOTHING = { width: 0, height: 0 };

/**
 * @param {number} count
 * @param {number} y
 * @returns {Spot[]} From left to right.
 */
const row = (count, y) =>
  Array.from({ length: count }, (_, at) => [at - (count - 1) / 2, y, y < 0 ? "n" : "s"]);

/**
 * Clockwise from the near seat, which is the middle one of `south`.
 * @param {Spot[]} south
 * @param {Spot[]} west From near to far. The east is its mirror.
 * @param {Spot[]} north
 * @returns {Spot[]}
 */
function ring(south, west, north) {
  const near = (south.length + 1) / 2;
  const east = west.map(([x, y]) => /** @type {Spot} */ ([-x, y, "e"])).reverse();
  const left = south.slice(0, near).reverse();
  return [...left, ...west, ...north, ...east, ...south.slice(near).reverse()];
}

/** @param {number} north */
const threeDeep = (north) =>
  ring(
    row(1, 1),
    [1, 0].map((y) => [-1, y, "w"]),
    row(north, -1),
  );

/** By the number of seats, the shapes that a trick can take, from the clearest. */
const RINGS = [
  [],
  [row(1, 0.5)],
  [ring(row(1, 0.5), [], row(1, -0.5))],
  [ring(row(1, 0.5), [], row(2, -0.5)), ring(row(1, 0.25), [[-1, -0.25, "w"]], [])],
  [ring(row(1, 0.5), [[-1, 0, "w"]], row(1, -0.5))],
  [ring(row(1, 0.5), [[-1, 0.5, "w"]], row(2, -0.5)), ring(row(3, 0.5), [], row(2, -0.5))],
  [ring(row(1, 0.5), [[-1, 0.5, "w"]], row(3, -0.5)), ring(row(3, 0.5), [], row(3, -0.5))],
  [threeDeep(2), ring(row(3, 0.5), [[-2, 0, "w"]], row(2, -0.5))],
  [threeDeep(3), ring(row(3, 0.5), [[-2, 0, "w"]], row(3, -0.5))],
];

/**
 * @param {number} left
 * @param {number} top
 * @param {Size} size
 */
const box = (left, top, { width, height }) => ({
  left,
  top,
  right: left + width,
  bottom: top + height,
});

/** @type {(least: number, value: number, most: number) => number} */
const clamp = (least, value, most) => Math.max(least, Math.min(value, most));

/**
 * The places, clockwise from the near seat. Short of room, the middle gets none; shorter still,
 * they overlap.
 * @param {Needs} needs
 */
export function seat(needs) {
  const plans = ["", "s", "n", "sn"].flatMap((aside) =>
    ["", "n", "ns"].flatMap((low) =>
      RINGS[needs.count].map((ring) => planFor(needs, ring, low, aside)),
    ),
  );
  const square = plans.filter(({ aside }) => !aside);
  const least = needs.isTrick ? needs.least : FOR_A_BID;
  const bare = { ...needs, middle: NOTHING };
  return (
    largest(needs, square, needs.wanted, least) ??
    largest(needs, plans, needs.wanted, SMALLEST) ??
    largest(bare, plans, needs.wanted, SMALLEST) ??
    /** @type {Laid} */ (lay(bare, plans[plans.length - 1], SMALLEST, true))
  );
}

/**
 * @param {Needs} needs
 * @param {Spot[]} ring
 * @param {string} low The sides whose plates are the wide ones.
 * @param {string} aside
 * @returns {Plan}
 */
function planFor({ tall, wide }, ring, low, aside) {
  const along = (/** @type {string} */ side) => ring.filter((spot) => spot[2] === side).length;
  const isAside = (/** @type {string} */ side) => aside.includes(side) && along(side) <= 2;
  const shapeAt = (/** @type {string} */ side) =>
    low.includes(side) || (side === "s" && along(side) === 1) ? wide : tall;
  const [above, below] = ["n", "s"].map((side) =>
    along(side) && !isAside(side) ? shapeAt(side).height + GAP : 0,
  );
  const span = 2 * Math.max(...ring.map(([x]) => x));
  return { ring, aside, along, isAside, shapeAt, above, below, span };
}

/**
 * @param {Needs} needs
 * @param {Plan[]} plans
 * @param {number} most
 * @param {number} least
 */
function largest(needs, plans, most, least) {
  for (let size = Math.floor(most); size >= least; size--) {
    for (const plan of plans) {
      const laid = lay(needs, plan, size);
      if (laid) return laid;
    }
  }
  return null;
}

/**
 * Hundreds are tried for one seating, so each is given up as soon as it cannot fit.
 * @param {Needs} needs
 * @param {Plan} plan
 * @param {number} size
 * @param {boolean} [anyway] Whether to finish even so.
 * @returns {Laid | null}
 */
function lay(needs, { ring, along, isAside, shapeAt, above, below, span }, size, anyway = false) {
  const { felt, wide } = needs;
  const card = { width: size, height: size * TALLNESS };
  const [across, down] = [card.width * PITCH.across, card.height * PITCH.down];
  const depth = 2 * ring[0][1] * down + card.height;
  const spare = felt.height - 2 * EDGE - above - below - depth;
  if ((spare < 0 || span * across + card.width > felt.width) && !anyway) return null;
  const [x0, y0] = [felt.width / 2, EDGE + above + (spare + depth) / 2];
  const air = GAP + clamp(0, 0.4 * spare, 0.4 * size);

  const places = ring.map(([x, y, side]) => {
    const spot = box(x0 + x * across - card.width / 2, y0 + y * down - card.height / 2, card);
    const shape = shapeAt(side);
    const { width, height } = shape;
    const inside = (/** @type {number} */ left) => clamp(EDGE, left, felt.width - EDGE - width);
    let [left, top] = [0, 0];
    if (isAside(side)) {
      left = side === "s" || x < 0 ? spot.left - 2 * GAP - width : spot.right + 2 * GAP;
      top = side === "s" ? felt.height - EDGE - height : EDGE;
    } else if ("ns".includes(side)) {
      left = inside(x0 + x * Math.max(across + air, width + GAP) - width / 2);
      top = side === "n" ? spot.top - air - height : spot.bottom + air;
    } else {
      const reach = 0.45 * size;
      left = inside(side === "w" ? spot.left - reach - width : spot.right + reach);
      top = y0 + y * (along(side) > 1 ? Math.max(down, height + GAP) : down) - height / 2;
      // Where they would meet the near seat's plate, two at a side end level with the trick.
      if (along(side) > 1 && wide.width + 2 * (width + GAP + EDGE) > felt.width)
        top -= Math.max(0, height + GAP - down + (height - card.height) / 2);
      // On a narrow felt, a lone plate at the side goes up past its card.
      const isCramped = touches(box(left, top, shape), grown(spot, EDGE));
      if (isCramped && along(side) === 1 && y <= 0) top = spot.top - GAP - height;
    }
    return { spot, plate: box(left, top, shape), isWide: shape === wide };
  });

  const [spots, plates] = [places.map(({ spot }) => spot), places.map(({ plate }) => plate)];
  const bounds = grown(box(0, 0, felt), -1);
  const isClear = (/** @type {Box} */ one, /** @type {Box[]} */ others) =>
    within(one, bounds) && !others.some((other) => other !== one && touches(grown(one, 2), other));
  const taken = [...spots, ...plates];
  const areClear =
    spots.every((one) => isClear(one, [])) && plates.every((one) => isClear(one, taken));
  if (!areClear && !anyway) return null;
  const [center, ...corners] = forMiddle(needs, x0, y0, depth, taken);
  const middle =
    !needs.middle.width || isClear(center, needs.isTrick ? taken : plates)
      ? center
      : corners.find((one) => isClear(one, taken));
  return middle ? { size, places, middle } : null;
}

/**
 * @param {Box} one
 * @param {Box} bounds
 */
const within = (one, { left, top, right, bottom }) =>
  one.left >= left && one.top >= top && one.right <= right && one.bottom <= bottom;

/**
 * The center, and then the corners of the seating, of the felt, and of the trick's band.
 * @param {Needs} needs
 * @param {number} x
 * @param {number} y
 * @param {number} depth The trick's height.
 * @param {Box[]} taken
 */
function forMiddle({ felt, middle }, x, y, depth, taken) {
  const seating = {
    left: Math.min(...taken.map(({ left }) => left)),
    top: Math.min(...taken.map(({ top }) => top)),
    right: Math.max(...taken.map(({ right }) => right)),
    bottom: Math.max(...taken.map(({ bottom }) => bottom)),
  };
  const { width, height } = middle;
  const whole = grown(box(0, 0, felt), -EDGE);
  const band = { ...whole, top: y - depth / 2, bottom: y + depth / 2 };
  const corners = [grown(seating, -GAP), whole, grown(band, -2 * GAP)].flatMap((around) =>
    [around.bottom - height, around.top].flatMap((top) =>
      [around.right - width, around.left].map((left) => box(left, top, middle)),
    ),
  );
  return [box(x - width / 2, y - height / 2, middle), ...corners];
}
